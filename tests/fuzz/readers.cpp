#include "engine/core/failure.h"
#include "engine/readers/contents.h"

/// libFuzzer's entry. A file's content picks its reader, so this reaches them all.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    spotplan::attempt([&] { spotplan::readBytes("fuzz", QByteArray(data, qsizetype(size))); });
    return 0;
}
