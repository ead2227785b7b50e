#pragma once

#include "engine/readers/contents.h"

namespace spotplan {

class Json;
class Rows;

/// ec2instances.info, describe-instance-types, AWS Price List items and Azure retail pages.
QString readCatalogJson(const Json &root, const QString &file, Contents &contents);

/// What a header needs, besides a type, to pass for a catalog's.
enum class CatalogEvidence { Hardware, Price, BuiltIn };

/// The CSV of ec2instances.info, SkyPilot's vms.csv, and plain tables.
QString readCatalogTable(Rows &rows, CatalogEvidence evidence, Contents &contents);

/// What a node can keep up, from "10 Gigabit", "Up to 12.5 Gigabit" or "Moderate".
std::optional<Bandwidth> networkOf(const QString &description, std::optional<int> vcpus);
/// The total of "2 x 420 GB", "150 GB NVMe SSD" or "EBS only".
std::optional<Bytes> diskOf(const QString &description);
/// A date in a file's name, for catalogs that carry none.
QDate dateInName(const QString &file);

} // namespace spotplan
