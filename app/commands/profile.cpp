#include "app/commands.h"
#include "app/planarguments.h"
#include "engine/io/save.h"
#include "engine/readers/profilefile.h"
#include "engine/results/inventory.h"

namespace spotplan {

void commands::profile(Invocation &call)
{
    call.addOutputOption(Tr::tr("The profile to write."));
    const PlanArguments arguments(call, PlanArguments::JobOnly);
    saveFile(call.required("output"), writeProfile(*arguments.plan().job));
    call.print(jobsTable({*arguments.plan().job}));
}

} // namespace spotplan
