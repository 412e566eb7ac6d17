import pytest

from tests.prose.reading import comments, kinds, slices, texts

CASES = [
    (
        "\\abstract{We {\\em show} it.}\n\\begin{document}\n\\geometry{left margin=1in}\nText.",
        "We show it. / Text.",
    ),
    (
        "\\section{A}\nKept.\n\\begin{verbatim}\n\\begin{document}\n\\end{verbatim}\nToo.",
        "Kept. / Too.",
    ),
    ("\\begin{quote}{\\em Kept} too.\\end{quote}\\begin{figure}\n[ht]\\end{figure}", "Kept too."),
    ("So $x = 1.$ Then \\be a &= b \\ee holds.% Note.\nEnd.", "So ◊. / Then ◊ holds. / End."),
    (
        "It is so. \\cite{a} showed it, as Lee et al.~\\cite{b} did.",
        "It is so. / ◊ showed it, as Lee et al. did.",
    ),
    ("\\let\\a=\\b\n\\newif\\ifc\n\\parskip=1em plus 2pt\n\\mysection{A title}\nText.", "Text."),
    ("\\item[Why is it so?] It is. \\lettrine{T}{he} end.", "Why is it so? / It is. / The end."),
    ("\\begin{pythoncode}\ndef f(x): pass\n\\end{pythoncode}", ""),
    (r"\section*{A title}\label{a} Text. \paragraph[a]{Run in} More.", "Text. / More."),
    (r"Use \emph{this} and {\bf that} in \textcolor{red}{red}.", "Use this and that in red."),
    (r"``Caf\'e'' --- na\"{\i}ve, 1--2, A\&B\ldots", "“Café” — naïve, 1–2, A&B..."),
    (r"See Fig.~\ref{a} and \texttt{a. B} or \verb|%{| now.", "See Fig. ◊ and ◊ or ◊ now."),
    (r"See \url{a.b/%20} and \href{a.b/%20#c}{the site}.", "See ◊ and the site."),
    (
        r"It works~\cite[p.~3]{a}, as in \cite{b}. \citet{c} agree \citep{d}.",
        "It works, as in ◊. / ◊ agree.",
    ),
    (r"Let $a \text{ if $b$}$ cost \$5.", "Let ◊ cost $5."),
    ("So\n\\begin{align*}\na &= b.\n\\end{align*}\nThen $$c$$ holds.", "So ◊. / Then ◊ holds."),
    ("So \\[ a \\]\nNext we stop.", "So ◊ / Next we stop."),
    (
        r"Do: \begin{itemize}[a] \item one \item[b)] two \end{itemize} End.",
        "Do: / one / two / End.",
    ),
    (
        r"\begin{tabular}{l|p{2cm}} \hline a & \multicolumn{2}{c}{b} \\[2pt] c \end{tabular}",
        "a / b / c",
    ),
    ("\\begin{verbatim}\n} some % code\n\\end{verbatim}\nText.", "Text."),
    (
        r"\begin{figure}[ht]\centering\includegraphics[a=b]{c}\caption[S]{A cat.}\end{figure}",
        "A cat.",
    ),
    (r"\begin{theorem}[Name] It holds. \end{theorem}", "It holds."),
    ("\\newcommand{\\a}[1]{some words}\n\\def\\b#1{more words}\nText.", "Text."),
    ("\\newcommand{\\a}{b}\n{\\em Kept} text.", "Kept text."),
    (
        r"We use \ours{} and \lib{numpy} with \note{some real words}.",
        "We use ◊ and ◊ with some real words.",
    ),
    ("\\mysetup{a}{b}\nText \\vspace{1em}here\\vskip 2pt.", "Text here."),
    (r"\iffalse Hidden text. \fi Shown \enquote{text}.", "Shown “text”."),
    ("con%\n  tinued %\n\nNext.", "continued / Next."),
    (r"It boils.\footnote{At sea level.} It cools.", "It boils. / At sea level. / It cools."),
    (r"Take !!a{set} of !!{element}s.", "Take a set of elements."),
    ("A { never closed, and $ too.\n\nNext } one.", "A never closed, and too. / Next one."),
]


@pytest.mark.parametrize(("source", "expected"), CASES)
def test_latex_reads_as(source, expected):
    assert texts(source, "latex") == expected


def test_blocks_know_their_kind():
    source = (
        r"A. \begin{quote}B.\end{quote} \begin{enumerate}\item C.\end{enumerate}"
        r"\begin{tabular}{l}D.\end{tabular} E."
    )

    assert kinds(source, "latex") == [
        "paragraph",
        "paragraph quoted",
        "list-item",
        "table-cell",
        "paragraph",
    ]


def test_a_footnote_in_mid_sentence_is_read_on_its_own():
    source = r"\emph{Pure} water\footnote{With no salt.} boils here."

    assert texts(source, "latex") == "Pure water boils here. / With no salt."
    assert slices(source, "latex") == [r"\emph{Pure} water", "With no salt."]


def test_comments_in_code_samples_do_not_count():
    source = "% one\n\\begin{document}\n5\\% \\verb|% two| %% three\n\\end{document}"

    assert comments(source, "latex") == [("one", "% one"), ("three", "%% three")]
