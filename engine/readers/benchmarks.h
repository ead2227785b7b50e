#pragma once

#include "engine/whatif/fitness.h"
#include "engine/whatif/runtable.h"

#include <nlohmann/json_fwd.hpp>

namespace spotplan {

class Json;
class Rows;

/// These return the format's name, or nothing if the table is of another kind.
QString readRunTable(Rows &rows, RunTable &table);
QString readPairTable(Rows &rows, std::vector<BenchmarkPair> &pairs, const Progress &progress);

bool isFitnessModel(const Json &root);
FitnessModel readFitnessModel(const Json &root);
nlohmann::ordered_json fitnessJson(const FitnessModel &model);
QByteArray writeFitnessModel(const FitnessModel &model);

} // namespace spotplan
