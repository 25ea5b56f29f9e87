#include "gui/collectives/collectives_page.h"

#include "collectives/tuning_table.h"
#include "gui/collectives/channels_view.h"
#include "gui/collectives/curves_view.h"
#include "gui/collectives/forecast_view.h"
#include "gui/collectives/scale_views.h"
#include "gui/language.h"
#include "gui/widgets/file_choice.h"
#include "gui/widgets/file_loading.h"
#include "gui/widgets/paragraph.h"
#include "project/file_kinds.h"

#include <QStackedLayout>

namespace clustertune::gui {

/// The view of the current tab, or why there is nothing to show.
class CollectivesPage::OwnPane : public Pane {
public:
    OwnPane(CollectivesPage& page, Selection& selection)
        : m_page(page), m_selection(selection), m_stack(new QStackedLayout(this)), m_whyNone(newParagraph()) {
        m_stack->addWidget(m_whyNone);
        m_whyNone->setAlignment(Qt::AlignCenter);
        connect(&page, &CollectivesPage::viewChanged, this, [this] {
            if (isVisible())
                presentView();
        });
    }

    void present(const Evaluation& evaluation, const Evaluation* other) override {
        m_shown = evaluation;
        m_beside = other ? std::optional(*other) : std::nullopt;
        presentView();
    }

private:
    CollectivesView* makeView(int tab) const {
        Session& session = m_page.session();
        const std::array<std::function<CollectivesView*()>, 7> makers{
            [] { return new CurvesView(Measure::Bandwidth); },
            [] { return new CurvesView(Measure::Time); },
            [&] { return new WinnerMapView(session.catalogue()); },
            [&] { return new ChannelsView(ChannelsView::Source::Library, session, m_selection); },
            [] { return new NodeTreesView; },
            [&] { return new ChannelsView(ChannelsView::Source::Best, session, m_selection); },
            [] { return new ForecastView; }};
        return makers.at(tab)();
    }

    void presentView() {
        const auto collective = static_cast<Collective>(m_page.m_collective->currentIndex());
        if (const Message whyNone = whyNoChoices(*m_shown.collectives, collective); !whyNone.empty()) {
            m_whyNone->setText(toQt(whyNone));
            m_stack->setCurrentWidget(m_whyNone);
            return;
        }
        CollectivesView*& view = m_views[m_page.m_tabs->currentIndex()];
        if (!view) {
            view = makeView(m_page.m_tabs->currentIndex());
            m_stack->addWidget(view);
        }
        view->present(
            {m_shown, m_beside ? &*m_beside : nullptr, m_page.m_kept ? &*m_page.m_kept : nullptr, collective});
        m_stack->setCurrentWidget(view);
    }

    const CollectivesPage& m_page;
    Selection& m_selection;
    QStackedLayout* m_stack;
    QLabel* m_whyNone;
    std::map<int, CollectivesView*> m_views; ///< By tab, each made when it is first shown.
    Evaluation m_shown;
    std::optional<Evaluation> m_beside;
};

CollectivesPage::CollectivesPage(Session& session)
    : ProjectPage(session, QStringLiteral("collectives"), tr("Collectives"), ProjectCommand::Collectives),
      m_tabs(newTabs({tr("Bandwidth"), tr("Time"), tr("Winner map"), tr("Channels"), tr("Trees"), tr("Best rings"),
                      tr("Forecast")})),
      m_collective(new QComboBox),
      m_caveat(newParagraph()) {
    m_collective->setAccessibleName(tr("Collective"));
    for (const Collective collective : collectiveNames.values())
        m_collective->addItem(toQt(collectiveNames.of(collective)));
    rows()->insertLayout(0, tabRow(m_tabs, {m_collective}));
    rows()->addWidget(m_caveat);
    addSettings();
    addForecastSettings();
    connect(m_tabs, &QTabBar::currentChanged, this, &CollectivesPage::viewChanged);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_caveat->setVisible(!showsForecast());
        emit changed();
    });
    connect(m_collective, &QComboBox::currentIndexChanged, this, &CollectivesPage::viewChanged);
}

void CollectivesPage::addSettings() {
    settings()->addChoice("library", tr("Library"),
                          {{tr("As the GPUs need"), QStringLiteral("")},
                           {tr("RCCL as in topo_expl"), toQt(libraryNames.of(Library::TopoExpl))}});
    settings()->addText("library-version", tr("Your version"), tr("such as 2.27.5"));
    settings()->addText("env", tr("Variables"), tr("such as NCCL_ALGO=Ring"));
    settings()->addSwitch("best", tr("Find the best rings"));
    QPushButton* keep = settings()->addButton(tr("Keep this curve for comparison"));
    keep->setCheckable(true);
    connect(keep, &QPushButton::toggled, this, [this](bool on) {
        m_kept = on && session().evaluation() ? std::optional(*session().evaluation()) : std::nullopt;
        emit viewChanged();
    });
    connect(settings()->addButton(tr("Export the table, tuner or rings…")), &QPushButton::clicked, this,
            &CollectivesPage::askToExport);
    connect(settings()->addButton(tr("Check a graph file…")), &QPushButton::clicked, this, [this] {
        connect(askForFiles(this, tr("Check an NCCL_GRAPH_FILE"), QFileDialog::ExistingFile),
                &QFileDialog::fileSelected, this, [this](const QString& path) { session().checkGraphs(toPath(path)); });
    });
}

void CollectivesPage::addForecastSettings() {
    settings()->addSwitch("forecast", tr("Forecast the real times"));
    settings()->beginFold(tr("Measured logs"));
    settings()->addText("logs", tr("Logs"), tr("of nccl-tests"));
    settings()->addText("calibration", tr("Calibration"), tr("path of the file"));
    connect(settings()->addButton(tr("Load logs…")), &QPushButton::clicked, this,
            [this] { askToAddFiles(this, session(), tr("Load logs of nccl-tests"), FileKind::BenchmarkLog); });
    const auto addSaving = [&](const QString& title, const QString& filter,
                               const std::function<void(const Evaluation&, const std::filesystem::path&)>& save) {
        connect(settings()->addButton(title), &QPushButton::clicked, this, [this, title, filter, save] {
            connect(askForFiles(this, title, QFileDialog::AnyFile, {filter}), &QFileDialog::fileSelected, this,
                    [this, save](const QString& file) {
                        session().write([save, path = toPath(file)](const Evaluation& evaluation) {
                            if (!evaluation.review || !evaluation.collectives->plan)
                                throw InputError(msg("The logs have no results to compare with a forecast."));
                            save(evaluation, path);
                            return msg("Wrote {file}.").with("file", path.string());
                        });
                    });
        });
    };
    addSaving(tr("Save the calibration…"), tr("Calibration (*.toml)"),
              [](const Evaluation& evaluation, const std::filesystem::path& path) {
                  evaluation.review->saveCalibration(path);
              });
    addSaving(tr("Save the measured winners…"), tr("Tuner plugin's file (*.conf)"),
              [](const Evaluation& evaluation, const std::filesystem::path& path) {
                  writeFile(path, evaluation.review->tunerFile(*evaluation.collectives->plan));
              });
}

bool CollectivesPage::showsForecast() const {
    return m_tabs->currentIndex() == m_tabs->count() - 1;
}

std::string CollectivesPage::commandLine() const {
    const Evaluation* evaluation = session().evaluation();
    return showsForecast() && evaluation && evaluation->review
               ? commandLineFor(evaluation->project, ProjectCommand::Calibrate)
               : ProjectPage::commandLine();
}

Findings CollectivesPage::findings() const {
    const Evaluation* evaluation = session().evaluation();
    Findings all = showsForecast() && evaluation && evaluation->review ? evaluation->review->findings : Findings();
    append(all, ProjectPage::findings());
    return sortedByUrgency(std::move(all));
}

void CollectivesPage::askToExport() {
    emit session().finishEditing();
    const QStringList filters{tr("Table (*.csv)"),
                              tr("Table in Markdown (*.md)"),
                              tr("Tuner plugin's file (*.conf)"),
                              tr("NCCL_GRAPH_FILE with the best rings (*.xml)"),
                              tr("NCCL_RINGS with the best rings (*.rings)"),
                              tr("Variables as shell lines (*.sh)")};
    connect(askForFiles(this, tr("Export"), QFileDialog::AnyFile, filters), &QFileDialog::fileSelected, this,
            [this](const QString& path) { session().saveCollectives(toPath(path)); });
}

Pane* CollectivesPage::makePane(Selection& selection) {
    return new OwnPane(*this, selection);
}

void CollectivesPage::presentShared(const Evaluation& evaluation) {
    const bool onlyBefore = evaluation.before && !evaluation.collectives->plan;
    const auto& plan = (onlyBefore ? *evaluation.before : evaluation).collectives->plan;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_tabs, m_collective, m_caveat})
        widget->setVisible(plan.has_value());
    // New logs bring their tab to the front.
    const std::pair asked{evaluation.project.logs, evaluation.project.forecast};
    if (const auto before = std::exchange(m_asked, asked);
        asked.first.size() > before.first.size() || (asked.second && !before.second)) {
        const QSignalBlocker quiet(this);
        m_tabs->setCurrentIndex(m_tabs->count() - 1);
        if (evaluation.review && !evaluation.review->runs.empty())
            m_collective->setCurrentIndex(static_cast<int>(evaluation.review->runs.front().measured.collective));
    }
    m_caveat->setVisible(plan && !showsForecast());
    m_caveat->setText(plan ? toQt(predictionCaveat(*plan)) : QString());
}

} // namespace clustertune::gui
