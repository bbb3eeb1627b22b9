"""Languages other than English: one reader, and a description of each. docs/languages.md says how to add one."""

from memlab.extractor.languages.described import de, es, fr, it, ja, pt, zh

# Of two languages that fit a text equally well, the earlier is taken.
DESCRIPTIONS = {
    each.code: each for each in (zh.CHINESE, ja.JAPANESE, es.SPANISH, pt.PORTUGUESE, fr.FRENCH, de.GERMAN, it.ITALIAN)
}
