#include "engine/forecast/mixture.h"

#include "engine/core/units.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>

namespace spotplan {

namespace {

/// Narrower pieces, relative to their value, count as points: their density would swamp the sums.
constexpr double narrowest = 1e-7;
constexpr double massTolerance = 1e-8;

/// A point at which a cumulative distribution jumps or bends.
struct Corner
{
    double at;
    double change; ///< Of the mass if @c jumps, else of the density.
    int first;
    int end : 31;
    bool jumps : 1;
};

/// The cumulative distribution between two corners: offset + density * value.
struct Ramp
{
    double offset = 0;
    double density = 0;

    double at(double value) const { return offset + density * value; }

    void add(const Ramp &other)
    {
        offset += other.offset;
        density += other.density;
    }

    static Ramp of(const Corner &corner)
    {
        return corner.jumps ? Ramp{corner.change, 0}
                            : Ramp{-corner.change * corner.at, corner.change};
    }
};

/// The lowest value from @p low to @p high at which the distribution of @p bid reaches @p share,
/// given its @p ramp at @p low and the sorted @p corners in between.
double solve(Ramp ramp, std::span<const Corner> corners, int bid, double share, double low,
             double high)
{
    for (const Corner &corner : corners) {
        if (bid < corner.first || bid >= corner.end)
            continue;
        if (ramp.at(corner.at) >= share - massTolerance) {
            high = corner.at;
            break;
        }
        low = corner.at;
        ramp.add(Ramp::of(corner));
    }
    if (ramp.at(low) >= share - massTolerance || ramp.density <= 0)
        return low;
    return std::clamp((share - ramp.offset) / ramp.density, low, high);
}

} // namespace

std::vector<Summary> Mixture::summaries(bool withPercentiles) const
{
    std::vector<Summary> result(m_bids);
    findMeansAndMaxima(result);
    if (withPercentiles && !m_pieces.empty())
        findPercentiles(result);
    return result;
}

std::vector<double> Mixture::sharesUpTo(double value) const
{
    std::vector<double> shares(m_bids + 1);
    for (const Piece &piece : m_pieces) {
        const double part = value >= piece.high  ? 1
                            : value <= piece.low ? 0
                                                 : (value - piece.low) / (piece.high - piece.low);
        shares[piece.first] += piece.mass * part;
        shares[piece.end] -= piece.mass * part;
    }
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    shares.pop_back();
    return shares;
}

void Mixture::findMeansAndMaxima(std::vector<Summary> &result) const
{
    // highest[level][bid] bounds the bids from bid on for 2^level places: a sparse table, filled
    // from the top.
    const int levels = int(std::bit_width(unsigned(m_bids)));
    std::vector<std::vector<double>> highest(levels, std::vector<double>(m_bids));
    std::vector<long double> change(m_bids + 1);
    for (const Piece &piece : m_pieces) {
        const double part = piece.mass * (piece.low + piece.high) / 2;
        change[piece.first] += part;
        change[piece.end] -= part;
        const int level = int(std::bit_width(unsigned(piece.end - piece.first))) - 1;
        for (const int bid : {piece.first, piece.end - (1 << level)})
            highest[level][bid] = std::max(highest[level][bid], piece.high);
    }
    for (int level = levels - 1; level > 0; --level) {
        for (int bid = 0; bid + (1 << level) <= m_bids; ++bid) {
            for (const int half : {bid, bid + (1 << (level - 1))})
                highest[level - 1][half] = std::max(highest[level - 1][half], highest[level][bid]);
        }
    }
    long double mean = 0;
    for (int bid = 0; bid < m_bids; ++bid) {
        result[bid].max = highest[0][bid];
        result[bid].mean = std::clamp(double(mean += change[bid]), 0.0, result[bid].max);
    }
}

/// Values that cut the corners into a power of two of blocks of about equal size, ending at
/// infinity.
std::vector<double> Mixture::blockEdges() const
{
    const std::size_t affordable = (std::size_t(1) << 18) / m_bids;
    const std::size_t blocks =
        std::bit_floor(std::clamp<std::size_t>(std::min(m_pieces.size() / 64, affordable), 1, 256));
    constexpr std::size_t samplesPerBlock = 4;
    std::vector<double> samples(blocks * samplesPerBlock);
    for (std::size_t sample = 0; sample < samples.size(); ++sample)
        samples[sample] = m_pieces[sample * m_pieces.size() / samples.size()].low;
    std::ranges::sort(samples);
    std::vector<double> edges;
    for (std::size_t block = 1; block < blocks; ++block)
        edges.push_back(samples[block * samplesPerBlock]);
    edges.push_back(infinity);
    return edges;
}

// Each bid's distribution is summed block by block, and only a block that holds a percentile is
// looked into.
void Mixture::findPercentiles(std::vector<Summary> &result) const
{
    const std::vector<double> edges = blockEdges();
    const std::size_t blocks = edges.size();
    const auto blockOf = [&](double value) {
        std::size_t block = 0;
        for (std::size_t step = blocks / 2; step > 0; step /= 2)
            block += step * (edges[block + step - 1] <= value);
        return std::uint8_t(block);
    };
    const auto isPoint = [](const Piece &piece) {
        return piece.high - piece.low <= narrowest * piece.high;
    };
    const auto cornerOf = [](const Piece &piece, bool upper) {
        const double density = piece.mass / (piece.high - piece.low);
        return Corner{upper ? piece.high : piece.low, upper ? -density : density, piece.first,
                      piece.end, false};
    };
    std::vector<std::array<std::uint8_t, 2>> places(m_pieces.size());
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        const Piece &piece = m_pieces[index];
        places[index] = {blockOf(piece.low), blockOf(isPoint(piece) ? piece.low : piece.high)};
    }
    std::vector<Ramp> changes((m_bids + 1) * blocks);
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        const Piece &piece = m_pieces[index];
        const auto add = [&](std::size_t block, Ramp ramp) {
            changes[piece.first * blocks + block].add(ramp);
            changes[piece.end * blocks + block].add({-ramp.offset, -ramp.density});
        };
        if (const auto [low, high] = places[index]; low == high) {
            add(low, {piece.mass, 0});
        } else {
            add(low, Ramp::of(cornerOf(piece, false)));
            add(high, Ramp::of(cornerOf(piece, true)));
        }
    }

    struct Question
    {
        int bid;
        double share;
        double *answer;
        std::size_t block;
        Ramp before;
    };

    std::vector<Question> questions;
    std::vector<Ramp> sums(blocks);
    std::vector<char> wanted(blocks);
    for (int bid = 0; bid < m_bids; ++bid) {
        for (std::size_t block = 0; block < blocks; ++block)
            sums[block].add(changes[bid * blocks + block]);
        Summary &summary = result[bid];
        Ramp ramp;
        std::size_t block = 0;
        for (const auto &[share, percentile] :
             {std::pair(0.1, &summary.p10), std::pair(0.5, &summary.p50),
              std::pair(0.9, &summary.p90)}) {
            while (edges[block] <= summary.max
                   && ramp.at(edges[block]) + sums[block].at(edges[block]) < share - massTolerance)
                ramp.add(sums[block++]);
            questions.push_back({bid, share, percentile, block, ramp});
            wanted[block] = 1;
        }
    }

    std::vector<std::vector<Corner>> corners(blocks);
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        const Piece &piece = m_pieces[index];
        const auto [low, high] = places[index];
        if (wanted[low] != 0)
            corners[low].push_back(isPoint(piece)
                                       ? Corner{piece.low, piece.mass, piece.first, piece.end, true}
                                       : cornerOf(piece, false));
        if (wanted[high] != 0 && !isPoint(piece))
            corners[high].push_back(cornerOf(piece, true));
    }
    for (std::vector<Corner> &block : corners)
        std::ranges::sort(block, {}, &Corner::at);
    for (const auto &[bid, share, answer, block, before] : questions)
        *answer = solve(before, corners[block], bid, share, block == 0 ? 0 : edges[block - 1],
                        std::min(edges[block], result[bid].max));
}

} // namespace spotplan
