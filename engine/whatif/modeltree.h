#pragma once

#include <vector>

namespace spotplan {

/// A regression tree with a linear model in each leaf (after Quinlan's M5).
struct ModelTree
{
    struct Node
    {
        int feature = -1; ///< -1 in a leaf.
        double threshold = 0;
        int below = 0; ///< The children, which stand later in the list.
        int above = 0;
        std::vector<double> line; ///< In a leaf: the intercept, then a slope for each feature.
    };

    std::vector<Node> nodes;
    /// What training saw of each feature. A line is not followed past that.
    std::vector<double> lowest;
    std::vector<double> highest;

    double predict(const std::vector<double> &features) const;
    /// Splits while that pays by the Bayesian information criterion, which also picks each line's
    /// features.
    static ModelTree train(const std::vector<std::vector<double>> &features,
                           const std::vector<double> &targets);
};

} // namespace spotplan
