#pragma once

#include "engine/core/progress.h"

#include <QStringList>

namespace spotplan {

struct DownloadRequest
{
    QString region;
    QStringList types; ///< Empty for all.
    int days = 30;
    bool withOnDemandPrices = true;
    QString profile;  ///< One of the user's AWS profiles; empty for the default.
    QString endpoint; ///< In place of AWS's own, as for a VPC endpoint.
    QString program = "aws";
    int pageSize = 20'000;
};

struct Download
{
    QByteArray history; ///< JSON, as the CLI prints it.
    QByteArray catalog; ///< Price List JSON; empty if it was not asked for or could not be had.
    QString note;       ///< Why it could not.
};

/// Fetches spot prices through the user's own AWS CLI, which is started without a shell and finds
/// its credentials by itself. Throws if the CLI is missing, is refused, or has no prices to give.
Download download(const DownloadRequest &request, const Progress &progress = {});

} // namespace spotplan
