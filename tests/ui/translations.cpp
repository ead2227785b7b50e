#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace spotplan::test;

namespace {

QStringList placeholdersOf(const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression("%L?\\d|--[a-z][a-z-]+").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private Q_SLOTS:

    void noneIsLeftUnfinished_data()
    {
        QTest::addColumn<QString>("costInWords");
        QTest::newRow("de") << "Kosten";
        QTest::newRow("zh_CN") << "成本";
    }

    void noneIsLeftUnfinished()
    {
        const QString language = QTest::currentDataTag();
        const QString root = SPOTPLAN_SOURCE_DIR;
        const QString updated = scratch(
            language + ".ts", contentsOf(root + "/translations/spotplan_" + language + ".ts"));
        QCOMPARE(runProgram(SPOTPLAN_LUPDATE, {"-no-obsolete", root + "/app", root + "/ui",
                                               root + "/engine", "-I", root, "-ts", updated})
                     .status,
                 0);
        QString source;
        for (QXmlStreamReader xml(contentsOf(updated)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"),
                         qPrintable("Not translated: " + source));
                QVERIFY2(placeholdersOf(xml.readElementText()) == placeholdersOf(source),
                         qPrintable(source));
            }
        }
        QFETCH(QString, costInWords);
        qputenv("LANGUAGE", language.toUtf8());
        qputenv("XDG_CONFIG_HOME", scratchPath("config").toUtf8());
        CHECK_SAYS(runProgram(SPOTPLAN_PROGRAM, {"--help"}).out, costInWords);
    }
};

QTEST_GUILESS_MAIN(TestTranslations)
#include "translations.moc"
