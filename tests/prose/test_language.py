import pytest

from readlint.prose.document import read_document

OTHER_LANGUAGES = [
    "Die Datei wird beim Start gelesen und danach nicht mehr geändert.",
    "Le fichier est lu au démarrage et ne change plus ensuite.",
    "El archivo se lee al inicio y después no cambia.",
    "O arquivo é lido no início e não muda depois.",
    "Il file viene letto all'avvio e poi non cambia più.",
    "Het bestand wordt bij de start gelezen en daarna niet meer gewijzigd.",
    "Filen läses vid start och ändras inte efter det.",
    "Plik jest czytany przy starcie i później się nie zmienia.",
    "Berkas ini dibaca saat mulai dan tidak akan berubah.",
    "Файл README читается при запуске и потом не меняется.",
    "このファイルは起動時に Docker によって読み込まれます。",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
]
ENGLISH = [
    "Fix segfault, bump deps, update CI matrix",
    "Idempotent retries; exponential backoff; jittered timeouts.",
    "Supported locales: de, en, es, la, el, se",
    "Run du, ed, su or ps as root.",
    "Thanks to Ana de la Cruz, Jan van der Berg and José Muñoz.",
    "Ana de la Cruz, Jan van der Berg",
    "A naïve café résumé lists clichés.",
    "De facto standards, per se, et al.",
    "The word 日本語 means Japanese, and русский means Russian.",
    "Angles α, β, γ, δ sum to 2π.",
    "DES, MIT, LA, UN, EST",
]


@pytest.mark.parametrize("paragraph", OTHER_LANGUAGES)
def test_another_language_is_counted_and_not_read(paragraph):
    document = read_document(f"{paragraph}\n\nThis one stays.", "markdown")

    assert [sentence.text for sentence in document.sentences] == ["This one stays."]
    assert document.foreign_paragraphs == 1


@pytest.mark.parametrize("paragraph", ENGLISH)
def test_terse_or_technical_english_is_kept(paragraph):
    assert [sentence.text for sentence in read_document(paragraph, "markdown").sentences] == [
        paragraph
    ]
