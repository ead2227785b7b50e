#include "engine/core/progress.h"

#include <QSemaphore>
#include <QThreadPool>

#include <mutex>

namespace spotplan {

// Helpers are only ever idle threads, so loops can nest without waiting for each other.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    std::size_t failedIndex = count;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(mutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };

    QThreadPool *pool = QThreadPool::globalInstance();
    QSemaphore finished;
    int helpers = 0;
    while (helpers + 1 < pool->maxThreadCount() && std::size_t(helpers) + 1 < count
           && pool->tryStart([&] {
                  drain();
                  finished.release();
              }))
        ++helpers;
    drain();
    finished.acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace spotplan
