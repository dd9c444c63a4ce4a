package org.tilewright.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Game;
import org.tilewright.game.RuleFile;
import org.tilewright.io.InputException;
import org.tilewright.io.Location;
import org.tilewright.io.OutputFile;
import org.tilewright.io.Source;
import org.tilewright.io.Spreadsheet;
import org.tilewright.io.Yaml;
import org.tilewright.io.YamlPart;
import org.tilewright.io.YamlText;
import org.tilewright.tile.TileSet;

/** Edits a design's files as text, and its rules as a form. Text is saved even with a fault, as in any editor. */
final class RulesScreen {
    /**
     * One of a design's files.
     *
     * @param files those of the design that can be chosen in its place
     * @param form null unless it is the rule file, and can be read as YAML
     * @param fault the design's, which may lie in another file
     */
    record Sheet(
            String file,
            List<String> files,
            String text,
            String version,
            boolean editable,
            @Nullable List<RuleForm.Field> form,
            @Nullable Problem fault) {}

    /** The words that may be typed, and what the rules come to. */
    record Meaning(List<Term> terms, List<Language.Passage> rulebook) {}

    record Offer(String topic, String title, String about, Map<String, List<String>> strangers) {}

    /** What a recipe would do to the rules in plain words, or the {@code fault} that they would have with it. */
    record Outcome(List<String> added, List<String> removed, String fault) {}

    private final Designs designs;
    private final Folder folder;
    private final History history;

    RulesScreen(Designs designs, Folder folder, History history) {
        this.designs = designs;
        this.folder = folder;
        this.history = history;
    }

    void addTo(Router router) {
        router.get("rules", this::sheet);
        router.get("rules/meaning", this::meaning);
        router.get("rules/choices", this::choices);
        router.get("rules/keys", request -> new Choices("", Choices.keysOf(path(request))));
        router.get("rules/recipes", this::recipes);
        router.get("rules/outcome", this::outcome);
        router.upload("rules/text", TextFile.MAX_BYTES, this::type);
        router.post("rules/set", this::set);
        router.post("rules/remove", request -> edit(request, "removing a rule", yaml -> yaml.remove(path(request))));
        router.post("rules/recipe", this::cook);
    }

    private Sheet sheet(Request request) {
        Map<String, Source> sources = sources(request);
        String own = sources.keySet().iterator().next();
        String name = sources.containsKey(request.text("file")) ? request.text("file") : own;
        Source source = sources.getOrDefault(name, designs.source(request.text("design")));
        TextFile file = new TextFile(source);
        return new Sheet(
                name,
                List.copyOf(sources.keySet()),
                file.text(),
                file.version(),
                source.file().isPresent() && isText(source),
                name.equals(own) ? form(file) : null,
                fault(request));
    }

    /** The design's own file, then the tile sets and tables that it leads to, even if it has a fault. */
    private Map<String, Source> sources(Request request) {
        Source own = designs.source(request.text("design"));
        if (!isText(own) && !Spreadsheet.handles(own)) {
            throw new Refusal(Refusal.NOT_FOUND, "There is no such design. Choose one from the list");
        }
        Map<String, Source> sources = new LinkedHashMap<>();
        sources.put(own.file().map(folder::nameOf).orElse(own.name()), own);
        List<Path> reached = new ArrayList<>(own.file().stream().toList());
        for (int n = 0; n < reached.size(); n++) {
            for (Path part : Glance.at(reached.get(n), folder).parts()) {
                if (!reached.contains(part)
                        && part.startsWith(folder.root())
                        && Files.isRegularFile(part)
                        && Source.isInside(folder.root(), part)) {
                    reached.add(part);
                    sources.put(folder.nameOf(part), folder.source(folder.nameOf(part)));
                }
            }
        }
        sources.values().removeIf(source -> !source.equals(own) && !isText(source));
        return sources;
    }

    private static boolean isText(Source source) {
        return OutputFile.extension(source.name()).matches("ya?ml|[ct]sv");
    }

    private static @Nullable List<RuleForm.Field> form(TextFile file) {
        try {
            if (Spreadsheet.handles(file.source())) {
                return null;
            }
            YamlText yaml = file.yaml();
            return yaml.root().type() == YamlPart.Type.MAP && yaml.find("shape").isEmpty() ? RuleForm.of(yaml) : null;
        } catch (InputException notYaml) {
            return null;
        }
    }

    private @Nullable Problem fault(Request request) {
        try {
            return designs.open(request)
                    .fault()
                    .map(fault -> Problem.of(fault, folder))
                    .orElse(null);
        } catch (InputException fault) {
            return Problem.of(fault, folder);
        }
    }

    /** The file that the request names, if it is still at the version that the page shows. */
    private TextFile asSeen(Request request) {
        Source source = sources(request).get(request.text("file"));
        if (source == null || !isText(source)) {
            throw new Refusal(Refusal.NOT_FOUND, "This design has no such text file.");
        }
        TextFile file = new TextFile(source);
        if (!file.version().equals(request.text("version"))) {
            throw Refusal.changedMeanwhile(request.text("file"));
        }
        return file;
    }

    private Sheet type(Request request) {
        history.type(request.text("design"), asSeen(request).rewrite(new String(request.upload(), UTF_8)));
        return sheet(request);
    }

    private Sheet edit(Request request, String label, UnaryOperator<YamlText> change) {
        TextFile file = asSeen(request);
        YamlText changed = change.apply(file.yaml());
        try {
            changed.read();
        } catch (InputException mangled) {
            throw new Refusal(Refusal.NOT_ALLOWED, "The form cannot change this part of the file. Edit it as text.");
        }
        history.change(request.text("design"), label, List.of(file.rewrite(changed.text())));
        return sheet(request);
    }

    private Sheet set(Request request) {
        List<String> path = path(request);
        String value = request.text("value").strip();
        return edit(request, "changing " + path.get(path.size() - 1), yaml -> {
            if (request.flag("item")) {
                return yaml.add(
                        path, List.of(YamlText.scalar(request.get("value").text(), true)), Integer.MAX_VALUE);
            }
            return value.isEmpty() ? yaml.remove(path) : yaml.set(path, value);
        });
    }

    private static List<String> path(Request request) {
        List<String> path = request.lines("path");
        if (path.isEmpty() || path.size() > Yaml.MAX_DEPTH || path.contains("")) {
            throw Location.of("path").error("say what to change");
        }
        return path;
    }

    private Meaning meaning(Request request) {
        List<Term> terms = new ArrayList<>(Language.terms());
        try {
            Design design = designs.open(request);
            terms.addAll(Choices.names(design));
            return new Meaning(terms, Language.rulebook(design.rules().game()));
        } catch (InputException shownBesideTheText) {
            return new Meaning(terms, List.of());
        }
    }

    private List<Offer> recipes(Request request) {
        TileSet own = designs.open(request).tiles();
        return Language.recipes().stream()
                .map(recipe -> new Offer(recipe.topic(), recipe.title(), recipe.about(), recipe.strangers(own)))
                .toList();
    }

    private Choices choices(Request request) {
        return Choices.of(path(request), request.text("value"))
                .map(choices -> choices.apply(designs.open(request)))
                .orElse(new Choices("", List.of()));
    }

    private Outcome outcome(Request request) {
        Design design = designs.open(request);
        YamlText changed = recipe(request).into(new TextFile(design.source()).yaml(), names(request));
        try {
            List<String> after =
                    sentences(RuleFile.read(design.source(), changed.read()).game());
            List<String> before =
                    design.fault().isEmpty() ? sentences(design.rules().game()) : List.of();
            return new Outcome(without(after, before), without(before, after), "");
        } catch (InputException fault) {
            return new Outcome(List.of(), List.of(), folder.shorten(fault.reason()));
        }
    }

    private static List<String> sentences(Game game) {
        return Language.rulebook(game).stream()
                .flatMap(passage -> passage.lines().stream())
                .map(Language.Line::text)
                .toList();
    }

    /** A sentence that comes twice is taken out only once, since a rule that is repeated scores again. */
    private static List<String> without(List<String> all, List<String> some) {
        List<String> rest = new ArrayList<>(all);
        some.forEach(rest::remove);
        return rest;
    }

    private Sheet cook(Request request) {
        Recipe recipe = recipe(request);
        Map<String, String> names = names(request);
        return edit(request, "adding “" + recipe.title() + "”", yaml -> recipe.into(yaml, names));
    }

    private static Recipe recipe(Request request) {
        return Language.recipes().get(request.index("recipe", Language.recipes().size()));
    }

    /** The designer's names for those in the recipe. */
    private Map<String, String> names(Request request) {
        Map<String, String> names = new LinkedHashMap<>();
        recipe(request)
                .strangers(designs.open(request).tiles())
                .keySet()
                .forEach(name -> request.find("for." + name).ifPresent(own -> names.put(name, own.text())));
        return names;
    }
}
