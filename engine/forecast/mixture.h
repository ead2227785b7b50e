#pragma once

#include <cstddef>
#include <vector>

namespace spotplan {

struct Summary
{
    double mean = 0;
    double p10 = 0;
    double p50 = 0;
    double p90 = 0;
    double max = 0;
};

/// The distributions of one figure for many bids at once, each a mixture of uniform pieces.
/// Neighbouring bids share nearly all their outcomes, so a piece is stored once, with the range of
/// bids that it belongs to.
class Mixture
{
public:
    explicit Mixture(int bids) : m_bids(bids) {}

    void reserve(std::size_t pieces) { m_pieces.reserve(pieces); }

    /// Probability @p mass, spread evenly between two values, for the bids from @p first to before
    /// @p end.
    void add(double from, double to, double mass, int first, int end)
    {
        if (first < end && mass > 0)
            m_pieces.push_back({from < to ? from : to, from < to ? to : from, mass, first, end});
    }

    /// For each bid. The masses of a bid add up to 1, or to 0 if it has no outcome.
    std::vector<Summary> summaries(bool withPercentiles = true) const;
    /// For each bid, the probability of at most @p value.
    std::vector<double> sharesUpTo(double value) const;

private:
    struct Piece
    {
        double low;
        double high;
        double mass;
        int first;
        int end;
    };

    void findMeansAndMaxima(std::vector<Summary> &result) const;
    void findPercentiles(std::vector<Summary> &result) const;
    std::vector<double> blockEdges() const;

    int m_bids;
    std::vector<Piece> m_pieces;
};

} // namespace spotplan
