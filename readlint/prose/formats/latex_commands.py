"""What the common commands and environments of LaTeX show to a reader."""

import re

from readlint.prose.blocks import Role
from readlint.prose.word_sets import word_set


def _each(arguments: int, names: str) -> dict[str, int]:
    return dict.fromkeys(names.split(), arguments)


SILENT = {
    **_each(
        0,
        """
        noindent indent centering raggedright raggedleft protect relax bf it em rm sf sc sl tt
        bfseries itshape rmfamily sffamily scshape slshape ttfamily upshape mdseries normalfont tiny
        scriptsize footnotesize small normalsize large Large LARGE huge Huge selectfont sloppy
        xspace unskip ignorespaces footnotemark nonumber qed qedhere hfill vfill hfil nobreak
        allowbreak nolinebreak nopagebreak pagebreak makeatletter makeatother begingroup endgroup
        phantomsection leavevmode else fi pause strut hline toprule midrule bottomrule endhead
        endfirsthead endfoot endlastfoot addlinespace smallskip medskip bigskip
    """,
    ),
    **_each(
        1,
        """
        label index glossary vspace hspace color pagestyle thispagestyle pagenumbering nocite
        newif newlength newcounter newsavebox ifdefined includegraphics phantom hphantom vphantom
        cline
        cmidrule rowcolor cellcolor stepcounter refstepcounter linespread enlargethispage todo
        selectlanguage captionsetup lstset tikzset hypersetup graphicspath setlist noalign
        textsuperscript theoremstyle
    """,
    ),
    **_each(
        2,
        """
        setlength addtolength setcounter addtocounter fontsize rule markboth newtheorem nomenclature
        numberwithin DeclareMathOperator let ifx
    """,
    ),
    **_each(3, "addcontentsline definecolor"),
}
"""Commands that show nothing, each with its number of arguments in braces."""

BREAKS = {
    **_each(
        0,
        """
        par maketitle tableofcontents listoffigures listoftables newpage clearpage cleardoublepage
        appendix frontmatter mainmatter backmatter printbibliography printindex titlepage
    """,
    ),
    **_each(
        1,
        """
        part chapter section subsection subsubsection paragraph subparagraph addchap addsec title
        subtitle author date institute affiliation address email keywords frametitle framesubtitle
        input include subfile documentclass usepackage RequirePackage bibliography lstinputlisting
        bibliographystyle addbibresource verbatiminput
    """,
    ),
    **_each(2, "inputminted import subimport"),
}
"""Commands that end a paragraph and show no prose."""

WORDS = {
    **_each(0, "today"),
    **_each(
        1,
        """
        ref eqref pageref autoref cref Cref vref nameref citet Citet textcite Textcite citeauthor
        citeyear citealt citealp newcite texttt code ensuremath num si unit gls Gls glspl Glspl ac
        acs acl acp acrshort acrlong
    """,
    ),
    **_each(2, "SI qty crefrange Crefrange"),
    **_each(3, "SIrange qtyrange"),
}
"""Commands that show as one word, such as a number or a name in code."""

WRAPPERS = {
    **_each(
        0,
        """
        emph textbf textit textsl textsc textsf textrm textup textmd textnormal text underline uline
        mbox hbox fbox makebox framebox hyperref alert structure MakeUppercase MakeLowercase hl
        textsubscript centerline only uncover onslide visible makecell lettrine IEEEPARstart sout
        abstract
    """,
    ),
    **_each(
        1,
        """
        href textcolor colorbox hyperlink hypertarget foreignlanguage parbox raisebox scalebox
        rotatebox
    """,
    ),
    **_each(2, "multicolumn multirow resizebox fcolorbox"),
}
"""Commands that show their last argument, each with the number of arguments before it."""

CITATIONS = word_set("cite citep parencite autocite footcite supercite")

ASIDES = word_set("footnote footnotetext endnote thanks marginpar sidenote caption subcaption")
"""Commands whose argument is shown away from the text around it."""

VERBATIM = word_set("verb lstinline mintinline url path nolinkurl")
DEFINITIONS = {
    **_each(1, "newcommand renewcommand providecommand DeclareRobustCommand newglossaryentry"),
    **_each(1, "def gdef edef xdef"),
    **_each(2, "newenvironment renewenvironment newacronym"),
    **_each(2, "NewDocumentCommand RenewDocumentCommand DeclareDocumentCommand"),
    **_each(3, "NewDocumentEnvironment"),
}
"""Commands that define a name, each with the number of arguments after that name."""

SYMBOLS = {
    **{character: character for character in "%&$#_{}"},
    **dict.fromkeys([*" ,;:\n\t", "quad", "qquad", "space", "enspace", "thinspace"], " "),
    **dict.fromkeys("-/@!", ""),
    **dict.fromkeys(["ldots", "dots", "textellipsis"], "..."),
    **{name: name for name in ("TeX", "LaTeX", "BibTeX", "ae", "oe", "AE", "OE")},
    "eg": "e.g.",
    "ie": "i.e.",
    "etal": "et al.",
    "etc": "etc.",
    "cf": "cf.",
    "textendash": "–",
    "textemdash": "—",
    "slash": "/",
    "textasciitilde": "~",
    "textbackslash": "\\",
    "textunderscore": "_",
    "textless": "<",
    "textgreater": ">",
    "textregistered": "®",
    "texttrademark": "™",
    "S": "§",
    "P": "¶",
    "pounds": "£",
    "textquoteleft": "‘",
    "textquoteright": "’",
    "textquotesingle": "'",
    "euro": "€",
    "textquotedblleft": "“",
    "textquotedblright": "”",
    "copyright": "©",
    "textdegree": "°",
    "ss": "ß",
    "o": "ø",
    "O": "Ø",
    "aa": "å",
    "AA": "Å",
    "l": "ł",
    "L": "Ł",
    "i": "i",
}
ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)

MATHS_CLOSERS = {
    "$": r"\$(?<![^\\]\\\$)",
    "$$": r"\$\$",
    "\\(": r"\\\)",
    "\\[": r"\\\]",
    # Short forms that many authors define for themselves.
    **{f"\\b{name}": rf"\\e{name}\b" for name in ("e", "eq", "ea", "eqa", "eqn")},
}
MATHS_ENVIRONMENTS = word_set("""
    math displaymath equation align alignat flalign gather multline eqnarray dmath IEEEeqnarray
    subequations array aligned gathered split cases empheq mathpar
""")
NOT_PROSE_ENVIRONMENT = (
    r"[^{}]*(?:[vV]erbatim|[lL]isting|[cC]ode|picture|tikz|keywords?)|minted|alltt|comment|filecontents"
    r"|tikzcd|forest|algorithm(?:ic|2e)?|thebibliography|prooftree|tableau|CCSXML|tabbing"
)
PLAIN_ENVIRONMENTS = word_set("""
    document abstract center flushleft flushright quote quotation verse itemize enumerate
    description figure table proof theorem lemma corollary proposition definition example remark
""")
"""They take no argument in braces, so a group at their start is text."""

ENVIRONMENT_ROLES: dict[str, Role] = {
    **dict.fromkeys(word_set("quote quotation displayquote verse"), "quote"),
    **dict.fromkeys(word_set("tabular tabularx tabulary longtable tabu tblr"), "table-cell"),
}


def is_not_prose(environment: str) -> bool:
    # `listing` itself is a float, with a caption beside its code.
    return environment != "listing" and bool(re.fullmatch(NOT_PROSE_ENVIRONMENT, environment))
