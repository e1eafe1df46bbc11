#include "tests/app/cups/print_server.h"

#include <QDir>
#include <QStandardPaths>
#include <QTest>
#include <cups/cups.h>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace puzzlebox::testing {
namespace {

QString cupsd() {
    return QStandardPaths::findExecutable("cupsd", {"/usr/sbin", "/usr/bin"});
}

QString printerDescription() {
    QString text = R"(*PPD-Adobe: "4.3"
*LanguageEncoding: ISOLatin1
*NickName: "Test printer"
*ColorDevice: True
*cupsFilter2: "application/pdf application/pdf 0 -"
*OpenUI *Duplex: PickOne
*DefaultDuplex: DuplexNoTumble
*Duplex None: ""
*Duplex DuplexNoTumble: ""
*Duplex DuplexTumble: ""
*CloseUI: *Duplex
*OpenUI *MediaType: PickOne
*DefaultMediaType: Plain
*MediaType Plain: ""
*MediaType Card: ""
*CloseUI: *MediaType
*OpenUI *PageSize: PickOne
*DefaultPageSize: Letter
*PageSize Letter: ""
*PageSize A4: ""
*PageSize A3: ""
*CloseUI: *PageSize
)";
    for (const auto& [name, points] : {std::pair("Letter", "612 792"), {"A4", "595 842"}, {"A3", "842 1191"}})
        text +=
            QStringLiteral("*PaperDimension %1: \"%2\"\n*ImageableArea %1: \"0 0 %2\"\n").arg(name, points);
    return text;
}

} // namespace

bool PrintServer::isInstalled() {
    return !cupsd().isEmpty();
}

PrintServer::PrintServer() {
    const QString root = folder_.path();
    for (const char* name : {"ppd", "spool/tmp", "cache"})
        QDir(root).mkpath(name);
    write("cups-files.conf",
          QStringLiteral("ServerRoot %1\nStateDir %1\nDataDir %1\nDocumentRoot %1\n"
                         "RequestRoot %1/spool\nTempDir %1/spool/tmp\nCacheDir %1/cache\n"
                         "AccessLog %1/log\nErrorLog %1/log\nPageLog %1/log\nPrintcap %1/printcap\n"
                         "FileDevice Yes\n")
              .arg(root));
    write("cupsd.conf",
          QStringLiteral("Listen %1/socket\nBrowsing No\nWebInterface No\n<Policy default>\n"
                         "JobPrivateValues none\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n")
              .arg(root));
    write("mime.types", "application/pdf string(0,%PDF)\napplication/octet-stream\n");
    const QString printer = "<%1 %2>\nDeviceURI file:///dev/null\nState Stopped\nAccepting %3\n</%1>\n";
    write("printers.conf",
          printer.arg("DefaultPrinter", "held", "Yes") + printer.arg("Printer", "refusing", "No"));
    for (const QString& name : QStringList{"held", "refusing"})
        write("ppd/" + name + ".ppd", printerDescription());

    qputenv("CUPS_SERVER", QFile::encodeName(root + "/socket"));
    qputenv("PRINTER", "held");
    // Without the system's bus, CUPS finds no real printers on the network.
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", QFile::encodeName("unix:path=" + root + "/no-bus"));
#ifdef Q_OS_LINUX
    // A test that crashes leaves no server behind.
    server_.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    server_.start(cupsd(), {"-f", "-c", root + "/cupsd.conf", "-s", root + "/cups-files.conf"});
    if (!QTest::qWaitFor([&] { return QFile::exists(root + "/socket"); }, 30'000))
        qFatal("cupsd did not start: %s", server_.readAllStandardError().constData());
}

PrintServer::~PrintServer() {
    stop();
}

void PrintServer::stop() {
    server_.kill();
    server_.waitForFinished();
}

void PrintServer::write(const QString& name, const QString& text) const {
    QFile file(folder_.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        qFatal("%s", qPrintable(file.errorString()));
}

std::vector<PrintServer::Job> PrintServer::jobs() const {
    std::vector<Job> all;
    for (int id = 1;; ++id) {
        ipp_t* request = ippNewRequest(IPP_OP_GET_JOB_ATTRIBUTES);
        ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, "job-uri", nullptr,
                     qPrintable(QStringLiteral("ipp://localhost/jobs/%1").arg(id)));
        const std::unique_ptr<ipp_t, decltype(&ippDelete)> answer(
            cupsDoRequest(CUPS_HTTP_DEFAULT, request, "/"), ippDelete);
        if (cupsLastError() != IPP_STATUS_OK)
            return all;
        Job& job = all.emplace_back();
        job.pdf = folder_.filePath(QString::asprintf("spool/d%05d-001", id));
        for (ipp_attribute_t* attribute = ippFirstAttribute(answer.get()); attribute != nullptr;
             attribute = ippNextAttribute(answer.get())) {
            std::array<char, 1024> value{};
            ippAttributeString(attribute, value.data(), value.size());
            job.attributes[ippGetName(attribute)] = value.data();
        }
    }
}

} // namespace puzzlebox::testing
