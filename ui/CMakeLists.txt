file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(spotplan_ui STATIC ${sources})
# The moc of Qt 6.4 cannot parse <concepts>, and has no need to.
set_target_properties(spotplan_ui PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_link_libraries(spotplan_ui
    PUBLIC spotplan_engine Qt6::Widgets Qt6::Concurrent Qt6::Charts Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(spotplan_ui PRIVATE
    <QApplication> <QBoxLayout> <QDateTime> <QDialog> <QFutureWatcher> <QLabel> <QMainWindow>
    <QPainter> <QPushButton> <QRegularExpression> <QTableView> <QTimer> <QUndoStack>
    <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional> <set> <span> <variant>
    <vector> <tl/expected.hpp>)
