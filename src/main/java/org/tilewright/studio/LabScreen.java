package org.tilewright.studio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.tilewright.io.OutputFile;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.runs.Lineup;

/** Runs one {@link Inquiry} at a time, serves the reports, and makes the changes that they offer. */
final class LabScreen implements AutoCloseable {
    private static final int REPORTS_KEPT = 4;

    private final DesignEdits edits;
    private final Designs designs;
    private final Hush hush;
    private final Recent<String, Experiment> experiments = new Recent<>(REPORTS_KEPT);
    private final ExecutorService background = Executors.newCachedThreadPool();
    private @Nullable Experiment latest;

    LabScreen(Designs designs, DesignEdits edits, Hush hush) {
        this.hush = hush;
        this.edits = edits;
        this.designs = designs;
    }

    void addTo(Router router) {
        router.post("lab/start", this::start);
        router.get("lab", request -> experiment(request).status(designs));
        router.post("lab/cancel", this::cancel);
        router.get("lab/report", this::report);
        router.get("lab/measures", this::measures);
        router.post("lab/apply", this::apply);
    }

    private Experiment.Status start(Request request) {
        String name = request.text("design");
        Map<String, String> revisions = new HashMap<>();
        for (String played : List.of(name, request.find("other").isPresent() ? request.text("other") : name)) {
            revisions.put(played, designs.version(played).revision());
        }
        Design design = designs.open(name);
        Inquiry inquiry = new Inquiry(request, design.rules(), designs);
        return replaceLatest(new Experiment(name, design, revisions, inquiry.work(), background, hush))
                .status(designs);
    }

    private List<Inquiry.Measure> measures(Request request) {
        return Inquiry.measures(Lineup.of(designs.open(request).rules().game(), Strategy.RANDOM));
    }

    private Experiment.Status apply(Request request) {
        Experiment experiment = experiment(request);
        List<Inquiry.Offer> offers = answer(experiment).offers();
        offers.get(request.index("offer", offers.size())).apply().accept(edits, experiment.design());
        return experiment.status(designs);
    }

    private static Experiment.Answer answer(Experiment experiment) {
        return experiment.answer().orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "This run has no report."));
    }

    private synchronized Experiment replaceLatest(Experiment next) {
        cancelLatest();
        latest = next;
        return experiments.put(next.id(), next);
    }

    private synchronized void cancelLatest() {
        if (latest != null) {
            latest.cancel();
        }
    }

    private Experiment.Status cancel(Request request) {
        Experiment experiment = experiment(request);
        experiment.cancel();
        return experiment.status(designs);
    }

    private Reply report(Request request) {
        Experiment experiment = experiment(request);
        OutputFile.Content page = OutputFile.text(answer(experiment).page());
        return request.flag("download")
                ? Reply.download(Reply.HTML, experiment.stem() + "-report.html", page)
                : Reply.document(Reply.HTML, page);
    }

    private Experiment experiment(Request request) {
        return experiments
                .find(request.text("run"))
                .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "The studio no longer holds this run."));
    }

    @Override
    public void close() {
        cancelLatest();
        background.shutdownNow();
    }
}
