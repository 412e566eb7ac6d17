import pytest


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("The rat the cat the dog bit chased died.", "rat cat dog"),
        ("The rat that the cat that the dog bit chased died.", "rat cat dog"),
        ("The cheese the mouse the cat chased ate was old.", "cheese mouse cat"),
        ("The patient the nurse the clinic had hired admitted met Jack.", "patient nurse clinic"),
        ("The file the script you wrote creates is empty.", "file script you"),
        ("The man who the boy who the students saw pointed out is my friend.", "man boy students"),
        ("The book that the man who lives next door wrote is good.", "book man who"),
        ("In the end, the bug the test the team added found was fixed.", "bug test team"),
        ("I think the song the girl the boy likes sang won.", "song girl boy"),
        ("The idea the woman Tom married had was good.", "idea woman Tom"),
        ("We know that the song the girl the boy likes sang won.", "song girl boy"),
        ("The house, which the man, whom the police wanted, built, fell down.", "house man police"),
    ],
)
def test_three_waiting_subjects_are_named(blamed, text, subjects):
    assert blamed("centre-embedding", text) == subjects.split()


@pytest.mark.parametrize(
    "text",
    [
        "The dog bit the cat that chased the rat that died.",
        "The rat that the cat chased died.",
        "The code you wrote is fine.",
        "We gave the user the file the server sent.",
        "The rat, the cat and the dog ran, jumped and played.",
        "The function returns the value that the caller passed in.",
        "The next time the file you picked changes, we will tell you.",
        "My friend Ann Lee, with whom I run the club, and I have started to plan.",
        "I like the fact that all code I write can be open source.",
        "Pages whose links \ufffc the old tags would all have their text changed.",
        "Ann Lee, who wrote the book, says he planned it all.",
    ],
)
def test_one_clause_at_a_time_is_fine(blamed, text):
    assert blamed("centre-embedding", text) == []
