#include "gamecore/book/class_list.h"
#include "gamecore/book/message.h"
#include "tests/support/core/test_class.h"

#include <QStringEncoder>
#include <QTemporaryFile>

namespace book_words_test {

using namespace puzzlebox;
using namespace puzzlebox::book;

namespace {

/// The names, or else the complaint.
QString readFrom(const QByteArray& bytes) {
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("The list could not be written.");
    const auto names = readClassList(file.fileName());
    return names ? names->join('|') : names.error().message;
}

} // namespace

class BookWordsTest : public QObject {
    Q_OBJECT

private slots:
    void aClassListReadsHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString list = "Ava Li\nZoë\n乐乐\n";
        QTest::newRow("clean") << list.toUtf8();
        QTest::newRow("Notepad") << QString("\uFEFFAva Li\r\nZoë\r\n乐乐\r\n\r\n").toUtf8();
        QTest::newRow("old Mac") << QString("Ava Li\rZoe\u0308\r乐乐").toUtf8();
        QTest::newRow("spreadsheet") << QString("\t\nAva\tLi\n\u00A0Zoë\t\n\u3000\n乐乐\u200B\t\n").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(list));
    }

    void aClassListReadsHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(readFrom(bytes), "Ava Li|Zoë|乐乐");
    }

    void aListThatCannotBeUsedSaysWhy() {
        QVERIFY(readFrom(" \r\n").contains("no names"));
        QVERIFY(readFrom(QByteArray("PK\3\4\0\0", 6)).contains("not plain text"));
        QCOMPARE(readFrom(QByteArray("Li\n").repeated(100)).count("Li"), 100);
        QVERIFY(readFrom(QByteArray("Li\n").repeated(101)).contains("at most 100 names"));
        QVERIFY(readFrom(QByteArray("Ava, ").repeated(20)).contains("a line of its own"));
    }

    void childrenWithOneNameAreToldApart() {
        QCOMPARE(toldApart({"Ava", "Li", "Ava", "Ava (2)"}).join('|'), "Ava|Li|Ava (2)|Ava (2) (2)");
    }

    void onlyLettersAreHidden() {
        QCOMPARE(hiddenLettersOf(" I’m 5,  Zoe\u0308! ♥").join('|'), "I|M|5|Z|O|Ë|♥");
        QCOMPARE(hiddenLettersOf("生日快乐，乐乐！").join('|'), "生|日|快|乐|乐|乐");
        const std::vector<Word> words = wordsOf("Hi, you");
        QCOMPARE(words.size(), 2U);
        QCOMPARE(words[0].back().text, ",");
        QVERIFY(!words[0].back().isHidden);
    }

    void aMessageHasLimits() {
        QVERIFY(checkMessage(QString("a ").repeated(60)));
        QVERIFY(!checkMessage(QString("a").repeated(61)));
        QVERIFY(!checkMessage("a" + QString("!").repeated(200)));
        QVERIFY(!checkMessage("?! …"));
    }
};

TEST_CLASS(BookWordsTest)

} // namespace book_words_test

#include "book_words_test.moc"
