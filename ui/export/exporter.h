#pragma once

#include "ui/export/report.h"

#include <QImage>
#include <QPageSize>

/// A plan as a file. The computing is apart from the drawing, which needs the GUI thread.
namespace spotplan {

enum class ExportKind { Pdf, Svg, Png, Csv, Xlsx, Plan };

/// By the file's ending. Throws if that is none of the kinds.
ExportKind exportKindOf(const QString &path);
/// Letter where that is the custom, and A4 elsewhere.
QPageSize usualPaper();

struct PreparedExport
{
    ExportKind kind = ExportKind::Pdf;
    Report report;    ///< For a PDF.
    Board charts;     ///< For a picture.
    QByteArray bytes; ///< For what needs no drawing.
};

PreparedExport prepareExport(const Plan &plan, ExportKind kind, const Outlook *earlier = nullptr,
                             const Progress &progress = {});
QByteArray finishExport(const PreparedExport &prepared, const QPageSize &paper);

/// Rows of charts, each of @p size, as an SVG, a PNG or a PDF of one page.
QByteArray renderCharts(const Board &board, QSize size, ExportKind kind);
QImage chartImage(const Board &board, QSize size);
QByteArray encodePng(const QImage &image);

inline constexpr QSize exportedChartSize(620, 380);

} // namespace spotplan
