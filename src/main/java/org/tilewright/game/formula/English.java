package org.tilewright.game.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plain grammar: plurals, articles, lists, pronouns and the agreement of verbs. */
public final class English {
    private static final Set<String> UNCHANGED = Set.of("elk", "salmon", "sheep", "deer", "fish", "moose", "bison");
    private static final Pattern UNCOUNTED = Pattern.compile(
            "(?i)wheat|grain|wine|cloth|grass|gold|silver|iron|coal|ore|money|water|sand|ice|snow|lava|wood|wool|clay|food"
                    + "|honey|corn|rice|tea|salt|silk|oil|fire|land|red|orange|yellow|green|blue|purple|white|black|grey|brown|pink");
    private static final Pattern ADJECTIVE =
            Pattern.compile("(?i)big|small|large|little|tall|heavy|strong|weak|double");

    private English() {}

    public static String plural(String noun) {
        if (UNCHANGED.contains(noun) || UNCOUNTED.matcher(noun).matches() || noun.matches(".*[^su]s")) {
            return noun;
        }
        return noun.matches(".*[^aeiou]y")
                ? noun.substring(0, noun.length() - 1) + "ies"
                : noun + (noun.matches(".*(s|x|ch|sh)") ? "es" : "s");
    }

    /** A name that can be counted: "road" as it is, but "wine symbol" or "big follower" with a {@code noun} after it. */
    public static String countable(String name, String noun) {
        return UNCOUNTED.matcher(name).matches() || ADJECTIVE.matcher(name).matches() ? name + " " + noun : name;
    }

    /** What follows "score", such as "2 points for each tile", from a rate. */
    public static String points(String rate) {
        Matcher first =
                Pattern.compile("^-?[\\d.]+(?=$|[,;]| (for|if|in all|\\())").matcher(rate);
        return first.find()
                ? first.group() + (first.group().matches("-?1") ? " point" : " points") + rate.substring(first.end())
                : "points equal to " + rate;
    }

    /** "A tile must touch a road" for that subject and "it touches a road". */
    public static String must(String subject, String clause) {
        String verbs = "it (does not |is not |is |has (?!been)|touches |lies |meets |borders |makes |crosses )";
        if (!clause.matches(verbs + ".*")
                || clause.replaceAll(", or " + verbs, "").matches(".*(, or| and) (it|you|your|there|the|its) .*")) {
            return subject + " must be laid so that " + clause;
        }
        return subject + " "
                + Pattern.compile("(^|, or )" + verbs)
                        .matcher(clause)
                        .replaceAll(found -> found.group(1) + "must "
                                + switch (found.group(2).strip()) {
                                    case "does not" -> "not ";
                                    case "is not" -> "not be ";
                                    case "is" -> "be ";
                                    case "has" -> "have ";
                                    default -> found.group(2).replaceFirst("((?<=ch|ss)e)?s $", " ");
                                })
                        .replace(", or must ", ", or ");
    }

    /** The size of a rate that begins with a minus. */
    public static String negated(String rate) {
        return rate.replaceFirst("^-(1 times )?", "");
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "a road" or "an inn". */
    public static String a(String noun) {
        return (noun.matches("(?i)[aeiou].*") && !noun.matches("(?i)(one|uni|use).*") ? "an " : "a ") + noun;
    }

    /** "a road", but "gold". */
    static String some(String noun) {
        return UNCOUNTED.matcher(noun).matches() ? noun : a(noun);
    }

    /** "1 tile" or "3 tiles". */
    public static String count(long count, String noun) {
        return count + " " + (count == 1 ? noun : plural(noun));
    }

    /** "a, b and c", or with "or". */
    public static String list(List<String> items, String last) {
        return items.size() < 2
                ? String.join("", items)
                : String.join(", ", items.subList(0, items.size() - 1)) + " " + last + " "
                        + items.get(items.size() - 1);
    }

    /** The same words about "they" in place of "you". */
    public static String they(String text) {
        return text.replaceAll("\\byours\\b", "theirs")
                .replaceAll("\\byourself\\b", "themselves")
                .replaceAll("\\byour\\b", "their")
                .replaceAll("\\b(to|for|by|than|of|with|after|before) you\\b", "$1 them")
                .replaceAll("\\byou\\b", "they");
    }

    /** The same words about something else in place of "it". */
    public static String about(String text, String thing) {
        return text.replaceAll("\\bits\\b", Matcher.quoteReplacement(thing + "'s"))
                .replaceAll("\\bit\\b", Matcher.quoteReplacement(thing));
    }

    /** The same words with the first "it" named. */
    public static String aboutFirst(String text, String thing) {
        Matcher first = Pattern.compile("\\bits?\\b(?! is\\b.*turn)").matcher(text);
        // Inside a query, "it" is the member in hand.
        return first.find() && !text.substring(0, first.start()).matches(".*(for which|, over|as long as) .*")
                ? text.substring(0, first.start()) + about(first.group(), thing) + text.substring(first.end())
                : text;
    }

    /** What one has who leads by a player's measure: "the most crowns" for "the number of your crowns". */
    public static String superlative(String amount, int sign) {
        if (sign > 0 && amount.matches("the highest number of (cells|tiles) in any one of your \\w+s")) {
            return "the largest "
                    + amount.replaceFirst(".* of (\\w+) in any one of your (\\w+)s", "$2, counted in $1,");
        }
        if (amount.startsWith("the number of ")) {
            return (sign > 0 ? "the most " : "the fewest ") + they(amount.replaceFirst("^the number of (your )?", ""));
        }
        return (sign > 0 ? "the highest " : "the lowest ") + they(amount.replaceFirst("^(your|the highest|the) ", ""));
    }

    /** Finished words, in which the player of the whole rule is "you" again. */
    static String finish(String text) {
        return text.replace(Phrase.SELF + "'s", "your").replace(Phrase.SELF, "you");
    }

    public static String number(double value) {
        return new BigDecimal(value, new MathContext(9)).stripTrailingZeros().toPlainString();
    }

    /** Makes the verbs after "that" and "who" agree with one thing, as that of a lone "for which it" does already. */
    static String singular(String text) {
        return Pattern.compile("\\b(that|who) (are|have|do|touch|lie|meet|border|make|cross|come|show)\\b")
                .matcher(text.replaceFirst("^ for which it (?!is not so|.*\\bit\\b)", " that "))
                .replaceAll(found -> found.group(1) + " " + agree("it", found.group(2)));
    }

    /** A predicate whose first word agrees with its subject. */
    public static String agree(String subject, String predicate) {
        if (List.of("you", "they", Phrase.SELF).contains(subject)) {
            return predicate;
        }
        String verb = predicate.split(" ", 2)[0];
        String agreed = switch (verb) {
            case "are" -> "is";
            case "have" -> "has";
            case "do" -> "does";
            case "were" -> "was";
            case "can", "cannot", "is", "has" -> verb;
            default -> verb + (verb.matches(".*(s|ch|sh)") ? "es" : "s");
        };
        return agreed + predicate.substring(verb.length());
    }
}
