#include "gamecore/base/worker.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/test_class.h"

#include <QSemaphore>
#include <QSignalSpy>

namespace worker_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    void answersOnlyTheLatestRequest() {
        Worker worker;
        std::vector<int> answers;
        for (int request = 1; request <= 20; ++request)
            worker.run([request](const Job&) { return request; },
                       [&](int answer) { answers.push_back(answer); });
        QTRY_VERIFY(!worker.isBusy());
        waitUntilIdle();
        QCOMPARE(answers, std::vector{20});
    }

    void requestsThatIgnoreTheirStopPileUpNowhere() {
        Worker worker;
        QSemaphore begun;
        QSemaphore mayEnd;
        int answer = 0;
        for (int request = 1; request <= 100; ++request) {
            worker.run(
                [&, request](const Job&) {
                    begun.release();
                    mayEnd.acquire();
                    return request;
                },
                [&](int given) { answer = given; });
            // The second begins while the first is still stuck.
            if (request <= 2)
                QVERIFY(begun.tryAcquire(1, 30'000));
        }
        mayEnd.release(100);
        waitUntilIdle();
        QCOMPARE(answer, 100);
        QCOMPARE(begun.available(), 1);
    }

    void nobodyWaitsForTheJobOfAWorkerThatIsGone() {
        QSemaphore begun;
        QSemaphore mayEnd;
        std::atomic<bool> wasStopped = false;
        {
            Worker worker;
            worker.run(
                [&](const Job& job) {
                    begun.release();
                    mayEnd.acquire();
                    job.report(1);
                    return wasStopped = job.cancelled();
                },
                [](bool) { QFAIL("An answer came to a worker that is gone."); });
            QVERIFY(begun.tryAcquire(1, 30'000));
        }
        mayEnd.release();
        waitUntilIdle();
        QVERIFY(wasStopped);
    }

    void anExceptionBecomesAnError() {
        Worker worker;
        QString told;
        worker.run([](const Job&) -> Result<int> { throw std::bad_alloc(); },
                   [&](const Result<int>& answer) { told = answer.error().message; });
        worker.wait();
        QCOMPARE(told, "There is not enough memory for that.");

        const QSignalSpy raised(&JobErrors::instance(), &JobErrors::raised);
        worker.run([](const Job&) -> int { throw std::runtime_error("no luck"); },
                   [](int) { QFAIL("There is no answer."); });
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(raised.at(0).at(0), "Something went wrong: no luck");
    }
};

TEST_CLASS(WorkerTest)

} // namespace worker_test

#include "worker_test.moc"
