#include "engine/io/save.h"

#include "engine/io/input.h"

#include <QSaveFile>

namespace spotplan {

void saveFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice a failed flush, so nothing may be left in the buffer.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        failIn(path, 0, Tr::tr("it cannot be written (%1).").arg(file.errorString()));
}

} // namespace spotplan
