#pragma once

#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

namespace puzzlebox::testing {

/// A CUPS server of the test's own, on a socket in a temporary folder. While it lives, it is the only one
/// that the process can reach. Make it before anything asks for a printer.
///
/// Its printers have Letter, which is their default, A4 and A3, and print on both sides unless told not to.
/// "held" takes jobs and keeps them, and "refusing" takes none.
class PrintServer {
public:
    struct Job {
        QString pdf;                       ///< The path of the document.
        QMap<QString, QString> attributes; ///< Its options, as the server understood them.
    };

    static bool isInstalled();

    PrintServer();
    ~PrintServer();
    Q_DISABLE_COPY_MOVE(PrintServer)

    /// Every job that it was ever sent, oldest first.
    std::vector<Job> jobs() const;
    void stop();

private:
    void write(const QString& name, const QString& text) const;

    QTemporaryDir folder_;
    QProcess server_;
};

} // namespace puzzlebox::testing
