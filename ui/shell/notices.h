#pragma once

#include <QFrame>
#include <QStatusBar>

/// How the window speaks to the user without getting in the way.
namespace spotplan {

class Session;

/// Shows the latest problem until it is closed or the plan changes.
class MessageBar : public QFrame
{
public:
    explicit MessageBar(Session &session);
};

/// Says what was done, and shows progress and Cancel while work takes more than a moment.
class ActivityBar : public QStatusBar
{
public:
    explicit ActivityBar(Session &session);
};

} // namespace spotplan
