#pragma once

#include "project/evaluation.h"

#include <QWidget>

namespace clustertune::gui {

/// What the Collectives page has on screen in one of its panes. `evaluation` has a plan.
struct CollectivesSubject {
    const Evaluation& evaluation;
    const Evaluation* beside = nullptr; ///< In the other pane.
    const Evaluation* kept = nullptr;   ///< For comparison.
    Collective collective = Collective::AllReduce;

    const CollectivePlan& plan() const { return evaluation.collectives->plan.value(); }
};

/// One tab of that page.
class CollectivesView : public QWidget {
public:
    virtual void present(const CollectivesSubject& subject) = 0;
};

} // namespace clustertune::gui
