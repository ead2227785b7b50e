#include "ui/export/exporter.h"

#include "engine/core/names.h"
#include "engine/io/tablewriter.h"
#include "engine/plan/planfile.h"
#include "engine/results/forecasts.h"
#include "ui/boards/forecastboards.h"
#include "ui/charts/chartpainter.h"
#include "ui/export/reportpainter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace spotplan {

namespace {

QSize sizeOf(const Board &board, QSize each)
{
    return {each.width() * int(board.rows.front().size()), each.height() * int(board.rows.size())};
}

void paintBoard(QPaintDevice &device, const Board &board, QSize each)
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Failure(Tr::tr("The chart cannot be drawn."));
    QFont font;
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.fillRect(QRect({}, sizeOf(board, each)), Qt::white);
    for (int row = 0; row < int(board.rows.size()); ++row) {
        for (int column = 0; column < int(board.rows[row].size()); ++column)
            paintChart(painter, QRect({column * each.width(), row * each.height()}, each),
                       board.rows[row][column].chart.value_or(ChartSpec()));
    }
}

QByteArray workbookOf(const Outlook &outlook, const Progress &progress)
{
    std::vector<std::pair<QString, Table>> sheets{
        {Tr::tr("All figures"), comparisonTable(outlook, outlook.plan().bid)}};
    for (const auto &[heading, board] : reportOn(outlook, progress).sections) {
        for (const std::vector<Panel> &row : board.rows) {
            if (!row.front().chart)
                sheets.emplace_back(heading, row.front().table);
        }
    }
    Table curves;
    for (const MarketOutlook &market : outlook.markets) {
        for (const CurvePtr &curve : market.chosen ? market.curves : std::vector<CurvePtr>())
            curves.append(forecastTable(*outlook.planner, *market.history, curve->cluster,
                                        market.baseline,
                                        {curve->bids.begin() + 1, curve->bids.end()})
                              .select({"instance_type", "zone", "nodes", "spot_nodes", "bid",
                                       "availability", "p_interrupted", "mean_seconds",
                                       "p90_seconds", "mean_cost", "p90_cost"}));
    }
    sheets.emplace_back(Tr::tr("Curves"), std::move(curves));
    return toXlsx(sheets);
}

} // namespace

ExportKind exportKindOf(const QString &path)
{
    static const Names<ExportKind> endings{
        {ExportKind::Pdf, "pdf"}, {ExportKind::Svg, "svg"},   {ExportKind::Png, "png"},
        {ExportKind::Csv, "csv"}, {ExportKind::Xlsx, "xlsx"}, {ExportKind::Plan, "spotplan"}};
    const Result<ExportKind> kind =
        attempt([&] { return endings.parse(QFileInfo(path).suffix()); });
    if (!kind)
        throw Failure(Tr::tr("%1: the file's ending must be one of: %2.")
                          .arg(path, endings.all().join(", ")));
    return *kind;
}

QPageSize usualPaper()
{
    const QList<QLocale::Territory> letter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                           QLocale::Philippines};
    return QPageSize(letter.contains(QLocale().territory()) ? QPageSize::Letter : QPageSize::A4);
}

PreparedExport prepareExport(const Plan &plan, ExportKind kind, const Outlook *earlier,
                             const Progress &progress)
{
    if (kind == ExportKind::Plan)
        return {.kind = kind, .bytes = writePlan(plan)};
    const Outlook outlook = evaluate(plan, earlier, {}, progress);
    if (!outlook.focus() || !outlook.focus()->chosen)
        throw Failure(verdictOn(outlook, plan).sentence);
    if (kind == ExportKind::Pdf)
        return {.kind = kind, .report = reportOn(outlook, progress)};
    if (kind == ExportKind::Csv || kind == ExportKind::Xlsx)
        return {.kind = kind,
                .bytes = kind == ExportKind::Csv ? toCsv(comparisonTable(outlook, plan.bid))
                                                 : workbookOf(outlook, progress)};
    return {.kind = kind, .charts = comparisonBoard(outlook, plan.bid)};
}

QByteArray finishExport(const PreparedExport &prepared, const QPageSize &paper)
{
    if (prepared.kind != ExportKind::Pdf)
        return prepared.charts.rows.empty()
                   ? prepared.bytes
                   : renderCharts(prepared.charts, exportedChartSize, prepared.kind);
    PdfReport pdf(prepared.report, paper);
    while (pdf.paintNext()) {
    }
    return pdf.bytes();
}

QImage chartImage(const Board &board, QSize size)
{
    const int scale = sizeOf(board, size).width() > 3000 ? 1 : 2;
    QImage image(sizeOf(board, size) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    paintBoard(image, board, size);
    return image;
}

QByteArray encodePng(const QImage &image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "PNG", 80);
    return buffer.data();
}

QByteArray renderCharts(const Board &board, QSize size, ExportKind kind)
{
    if (kind == ExportKind::Png)
        return encodePng(chartImage(board, size));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (kind == ExportKind::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(sizeOf(board, size));
        svg.setViewBox(QRect({}, sizeOf(board, size)));
        svg.setTitle("Spotplan");
        paintBoard(svg, board, size);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(96);
        pdf.setPageLayout({QPageSize(QSizeF(sizeOf(board, size)) / 96, QPageSize::Inch, {},
                                     QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        paintBoard(pdf, board, size);
    }
    return buffer.data();
}

} // namespace spotplan
