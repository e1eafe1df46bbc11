#include "gamecore/base/fixed_seeds.h"
#include "tests/support/core/test_class.h"

#include <cstdio>

#ifdef QT_WIDGETS_LIB
#include "app/translations/language.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

// Each class has a process to itself, so that none inherits a language, a style or a cache from another.
int main(int argc, char** argv) {
    using namespace puzzlebox::testing;
    const auto found = testClasses().find(argc > 1 ? argv[1] : "");
    if (found == testClasses().end()) {
        std::fprintf(stderr, "Usage: %s CLASS [QT TEST ARGUMENTS]\nThe classes are:\n", argv[0]);
        for (const auto& entry : testClasses())
            std::fprintf(stderr, "  %s\n", entry.first.constData());
        return 2;
    }
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // Off screen, Qt has to be told where Windows keeps its fonts.
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "/Fonts");
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Without a console, the results would go to a debugger.
#endif
    qputenv("ALSOFT_DRIVERS", "null"); // No test is heard.
    puzzlebox::fixFreshSeeds(testSeed());
    found->second.initMain();
    TestApplication application(argc, argv);
    TestApplication::setAttribute(Qt::AA_Use96Dpi);
#ifdef QT_WIDGETS_LIB
#ifdef Q_OS_WIN
    // There it overlooks the collections, which hold the Chinese ones.
    for (const QFileInfo& file : QDir(qEnvironmentVariable("QT_QPA_FONTDIR")).entryInfoList({"*.ttc"}))
        QFontDatabase::addApplicationFont(file.filePath());
#endif
    const puzzlebox::Language english("en");
#endif
    QStringList arguments = TestApplication::arguments();
    arguments.removeAt(1);
    return QTest::qExec(found->second.make().get(), arguments);
}
