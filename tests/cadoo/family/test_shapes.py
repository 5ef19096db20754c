"""Other shapes that lists come in. Each gives its right cards, or asks."""

import pytest

from gamenight.cadoo.family import preview
from tests.cadoo.family.notation import brief

WORDS = ["otter", "hot dog", "kite"]
AS_WORDS = {
    "a Markdown list": "# Party\n\n## Easy\n- **otter**\n- [ ] hot dog\n- [kite](https://example.org/kite)",
    "a title above bullets": "Gran’s birthday\n• otter\n• hot dog\n• kite",
    "a spelling list": "Year 2 spellings, week 4\n1.otter\n2.hot dog\n3.kite",
    "numbers with no stops": "1 otter\n2 hot dog\n3 kite",
    "letters": "a) otter\nb) hot dog\nc) kite",
    "numbers along one line": "1. otter 2. hot dog 3. kite",
    "a list from Word": "1.\totter\n2.\thot dog\n3.\tkite",
    "bullets from Word": "•\totter\n•\thot dog\n•\tkite",
    "numbers with dashes": "1 - otter\n2 - hot dog\n3 - kite",
    "sections": "Animals:\notter\nFood:\nhot dog\nToys:\nkite",
    "comments with commas": "// ours, not theirs\notter\n#harder, maybe\nhot dog\nkite",
    "a comma ending each line": "otter,\nhot dog,\nkite,",
    "quoted words in a row": '"otter", "hot dog", "kite"',
    "commas padded by a spreadsheet": "otter,\xa0hot dog,,,\n,,,,\nkite, otter,,,",
    "a heading half-way": "otter\nhot dog\n\nHard words\nkite",
    "semicolons": "otter; hot dog; kite",
    "Japanese commas": "otter、hot dog、kite",
    "a title above commas": "Our words\notter, hot dog, kite",
    "an index and a count": "id,word,frequency\n1,otter,51\n2,hot dog,20\n3,kite,7",
    "a topic beside each word": "Category,Word\nAnimals,otter\nFood,hot dog\nToys,kite",
    "a difficulty that is not a level": "Word,Level\notter,Easy\nhot dog,Easy\nkite,Hard",
    "a type that is not a kind": "word,type\notter,noun\nhot dog,noun\nkite,noun",
    "forbidden words": "Word,Taboo 1,Taboo 2\notter,river,fur\nhot dog,bun,sausage\nkite,wind,string",
    "sentences that give the word away": "Word\tSentence\notter\tAn otter swam past us.\n"
    "hot dog\tI ate a hot dog.\nkite\tMy kite flew.",
    "a French heading": "Mots\notter\nhot dog\nkite",
    "a Russian header": "№;Слово\n1;otter\n2;hot dog\n3;kite",
    "columns of topics": "Animals,Food\notter,hot dog\nkite,",
    "pictures with no header": "otter,a.png\nhot dog,b.png\nkite,c.png",
    "counts with no header": "otter\t510\nhot dog\t20\nkite\t7",
}

PAIRS = ["it swims in a river > otter", "it flies on a long string > kite"]
AS_PAIRS = {
    "Quizlet with commas": "otter,it swims in a river\nkite,it flies on a long string",
    "dashes": "otter - it swims in a river\nkite - it flies on a long string",
    "a numbered glossary": "Unit 3\n1. otter: it swims in a river\n2. kite: it flies on a long string",
    "a Markdown glossary": "- **otter** — it swims in a river\n- **kite** — it flies on a long string",
    "equals signs": "otter=it swims in a river\nkite=it flies on a long string",
    "arrows": "otter -> it swims in a river\nkite -> it flies on a long string",
    "double colons": "otter::it swims in a river\nkite::it flies on a long string",
    "lined up with spaces": "otter   it swims in a river\nkite    it flies on a long string",
    "brackets": "otter (it swims in a river)\nkite (it flies on a long string)",
    "term and definition": "Definition,Term\nit swims in a river,otter\nit flies on a long string,kite",
    "front and back": "Front\tBack\notter\tit swims in a river\nkite\tit flies on a long string",
    "a German header": "Begriff;Bedeutung\notter;it swims in a river\nkite;it flies on a long string",
    "a Markdown table": "| Word | Meaning |\n|:--|--:|\n| **otter** | it swims in a river |\n"
    "| kite | it flies on a long string |",
    "a header in a comment": "# word,hint\notter,it swims in a river\nkite,it flies on a long string",
    "Anki with all its columns": "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n"
    "#deck column:3\n"
    '#tags column:6\nx$1;Basic;Zoo;otter[sound:o.mp3];"it swims&nbsp;in a river";a b\n'
    'y%2;Basic;Toys;kite;"it flies on a long string<img src=""k.png"">";c',
    "the hint first, with no header": "it swims in a river,otter\nit flies on a long string,kite",
}

QUESTIONS = ["Which planet is red? = Mars", "What do cows drink? = Water"]
AS_QUESTIONS = {
    "numbered labels": "Our quiz\nQ1. Which planet is red?\nA1. Mars\nQ2. What do cows drink?\nA2. Water",
    "long labels": "Question 1: Which planet is red?\nAnswer: Mars\n\nQuestion 2: What do cows drink?\n"
    "Answer: Water",
    "bold labels": "1. **Which planet is red?**\n   - **Answer:** Mars\n2. **What do cows drink?**\n"
    "   - **Answer:** Water",
    "labels on one line": "Q: Which planet is red? A: Mars\nQ: What do cows drink? A: Water",
    "only the answer labelled": "1. Which planet is red? Answer: Mars\n"
    "2. What do cows drink? (Answer: Water)",
    "German labels": "Frage: Which planet is red?\nAntwort: Mars\nFrage: What do cows drink?\nAntwort: Water",
    "lines by turns": "Which planet is red?\nMars\nWhat do cows drink?\nWater",
    "the answer after the mark": "Which planet is red? Mars\nWhat do cows drink? (Water)",
    "a dash": "Which planet is red? - Mars\nWhat do cows drink? - Water",
    "answers at the end": "Round 1\n1. Which planet is red?\n2. What do cows drink?\n\nAnswers\n1. Mars\n"
    "2. Water",
    "the answer first": "Mars\tWhich planet is red?\nWater\tWhat do cows drink?",
    "numbered rows": "1,Which planet is red?,Mars\n2,What do cows drink?,Water",
    "rounds": "Round 1: Space\n1. Which planet is red? - Mars\n\n"
    "Round 2: Farm\n1. What do cows drink? - Water",
    "a topic first": "Space,Which planet is red?,Mars\nFarm,What do cows drink?,Water",
    "Q and A": "Q,A\nWhich planet is red?,Mars\nWhat do cows drink?,Water",
    "a French header": "Question;Réponse\nWhich planet is red?;Mars\nWhat do cows drink?;Water",
    "a Japanese header": "問題,答え\nWhich planet is red?,Mars\nWhat do cows drink?,Water",
    "a hint and an explanation": "Question,Hint,Answer,Explanation\nWhich planet is red?,M,Mars,Rust\n"
    "What do cows drink?,W,Water,Not milk",
    "a question number": "#,Question,Answer\n1,Which planet is red?,Mars\n2,What do cows drink?,Water",
}

QUIZ = ["Which planet is red? = Mars (Mars, Venus, Earth)", "What do cows drink? = Water (Milk, Tea, Water)"]


def table(header, first, second):
    return f"{header}\nWhich planet is red?,{first}\nWhat do cows drink?,{second}"


def down_the_page(first, second):
    return f"1. Which planet is red?\n{first}\n\n2. What do cows drink?\n{second}"


AS_QUIZ = {
    "Kahoot": ",Quiz template\n,Add questions and then choose the right answers.\n\n"
    ",Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,"
    'Answer 3 - max 75 characters,Answer 4 - max 75 characters,"Time limit (sec) – 5, 10, 20",'
    "Correct answer(s) - choose at least one\n1,Which planet is red?,Mars,Venus,Earth,,20,1\n"
    "2,What do cows drink?,Milk,Tea,Water,,20,3\n3\n4",
    "Quizizz": table(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Correct Answer,Time in seconds,"
        "Image Link",
        "Multiple Choice,Mars,Venus,Earth,,1,30,",
        "Multiple Choice,Milk,Tea,Water,,3,30,",
    ),
    "letters": table("question,A,B,C,answer", "Mars,Venus,Earth,A", "Milk,Tea,Water,c"),
    "options by name": table(
        "question,option_a,option_b,option_c,correct_option",
        "Mars,Venus,Earth,option_a",
        "Milk,Tea,Water,option_c",
    ),
    "lettered cells": table(
        "Question,Choice A,Choice B,Choice C,Answer",
        "A) Mars,B) Venus,C) Earth,A) Mars",
        "A) Milk,B) Tea,C) Water,C",
    ),
    "a German header": table(
        "frage,antwort_a,antwort_b,antwort_c,richtige_antwort", "Mars,Venus,Earth,a", "Milk,Tea,Water,c"
    ),
    "choices in one cell": table(
        "question,options,answer", "Mars|Venus|Earth,Mars", "Milk | Tea | Water,Water"
    ),
    "choices as a program lists them": table(
        "question,choices,answer", "\"['Mars', 'Venus', 'Earth']\",0", "\"['Milk', 'Tea', 'Water']\",2"
    ),
    "choices out of order": table(
        "Question,Answer 3,Answer 2,Answer 1,Correct", "Earth,Venus,Mars,1", "Water,Tea,Milk,3"
    ),
    "numbers as a spreadsheet spells them": table(
        "Question,A,B,C,Correct", "Mars,Venus,Earth,1.0", "Milk,Tea,Water,3E+00"
    ),
    "a letter and no header": table("", "Mars,Venus,Earth,A", "Milk,Tea,Water,C"),
    "the answer again and no header": table("", "Mars,Mars,Venus,Earth", "Water,Milk,Tea,Water"),
    "a star and no header": table("", "*Mars,Venus,Earth", "Milk,Tea,*Water"),
    "Aiken": "Which planet is red?\nA. Mars\nB. Venus\nC. Earth\nANSWER: A\nWhat do cows drink?\n"
    "A) Milk\nB) Tea\nC) Water\nANSWER: C",
    "a star": down_the_page("*a) Mars\nb) Venus\nc) Earth", "a) Milk\nb) Tea\nc) Water *"),
    "a tick": down_the_page("A: Mars ✅\nB: Venus\nC: Earth", "A: Milk\nB: Tea\nC: Water (correct)"),
    "tick boxes": down_the_page("- [x] Mars\n- [ ] Venus\n- [ ] Earth", "- [ ] Milk\n- [ ] Tea\n- [x] Water"),
    "choices along a line": down_the_page(
        "a) Mars b) Venus c) Earth\nAnswer: a) Mars", "a) Milk b) Tea c) Water\nAnswer: Water"
    ),
    "a key of letters": down_the_page(
        "a) Mars\nb) Venus\nc) Earth", "a) Milk\nb) Tea\nc) Water\nAnswer key:\n1. a\n2. c"
    ),
}

OTHERS = {
    "Gimkit": (
        "Gimkit Spreadsheet Import Template,,,,\n"
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n"
        "One and one?,2,1,3\nTwo less one?,1,2,",
        ["One and one? = 2 (2, 1, 3)", "Two less one? = 1 (1, 2)"],
    ),
    "numbers as choices, named in words": (
        "question,a,b,c,answer\nTwo and two?,3,4,5,4\nOne and one?,2,3,9,2",
        ["Two and two? = 4 (3, 4, 5)", "One and one? = 2 (2, 3, 9)"],
    ),
    "true or false": (
        "Bats are quite blind,False\nOwls can turn their heads,True",
        ["Bats are quite blind = False", "Owls can turn their heads = True"],
    ),
    "times tables": ("7 x 8 = 56\n1 x 2 = 2", ["7 x 8 = 56", "1 x 2 = 2"]),
    "a riddle of two lines": (
        "Riddle: I have keys.\nI open no doors.\nAnswer: A piano",
        ["I have keys. I open no doors. = A piano"],
    ),
    "a question that starts with a hash": (
        "question,answer\n# of legs on an ant?,6\n# a note\nRed and blue?,Purple",
        ["# of legs on an ant? = 6", "Red and blue? = Purple"],
    ),
    "HTML as the subject": (
        "question,answer\nWhich tag breaks a line?,<br>\nIs 2 < 3?,Yes",
        ["Which tag breaks a line? = <br>", "Is 2 < 3? = Yes"],
    ),
    "Anki's gaps": (
        "#html:true\nBees make {{c1::honey}}.\nCows give {{c1::milk::drink}}.",
        ["Bees make _____. > honey", "Cows give _____. > milk"],
    ),
    "words with short example sentences": (
        "there - It is there.\nhear - I hear you.",
        ["It is there. > there", "I hear you. > hear"],
    ),
    "a definition with a comma": (
        "otter,a sleek, furry river animal\nkite,a toy on a long string\nowl,a bird that hunts at night",
        [
            "a sleek, furry river animal > otter",
            "a toy on a long string > kite",
            "a bird that hunts at night > owl",
        ],
    ),
    "a topic before each list": (
        "Pets: cat, dog, fish\nToys: kite, ball, top",
        ["Pets > cat", "Pets > dog", "Pets > fish", "Toys > kite", "Toys > ball", "Toys > top"],
    ),
    "a topic before each word": (
        "Pet,cat\nPet,dog\nToy,kite\nToy,ball",
        ["Pet > cat", "Pet > dog", "Toy > kite", "Toy > ball"],
    ),
    "kinds in the last column": ("cat,act\nkite,draw", ["cat", "draw: kite"]),
    "titles that look like marks": (
        "101 Dalmatians\nE. coli\n#1 fan\nGuess Who?\nShopping list\n3.14",
        ["101 Dalmatians", "E. coli", "#1 fan", "Guess Who?", "Shopping list", "3.14"],
    ),
    "one title with a colon": (
        "Frozen\nCars: On the Road\nUp\nMoana",
        ["Frozen", "Cars: On the Road", "Up", "Moana"],
    ),
    "ragged lines of words": (
        "cat, dog, fish, hot dog\nkite, ball\nswimming pool, top, owl",
        ["cat", "dog", "fish", "hot dog", "kite", "ball", "swimming pool", "top", "owl"],
    ),
    "a long line of words": (", ".join(f"cat {n}" for n in range(150)), [f"cat {n}" for n in range(150)]),
}

CLEAR = {
    f"{group}: {name}": (text, right)
    for group, texts, right in [
        ("words", AS_WORDS, WORDS),
        ("pairs", AS_PAIRS, PAIRS),
        ("questions", AS_QUESTIONS, QUESTIONS),
        ("quiz", AS_QUIZ, QUIZ),
    ]
    for name, text in texts.items()
} | OTHERS


@pytest.mark.parametrize("shape", CLEAR)
def test_a_clear_list_gives_its_right_cards_with_no_question(shape):
    text, right = CLEAR[shape]
    found = preview(text)
    assert (brief(found.cards), found.problems, found.doubt) == (right, (), None)


# A list, its question, the first card of the best guess, and the first card of another reading on offer.
UNCLEAR = {
    "a column for each week": (
        "Week 1\tWeek 2\tWeek 3\ncat\tship\tnight\ndog\tshop\tlight",
        "Which column is the secret?",
        "cat",
        "ship",
    ),
    "a second answer": (
        "Question,Answer,Answer 2\nWho purrs?,Cat,Kitten",
        "Which column is the answer?",
        "Who purrs? = Cat (Cat, Kitten)",
        "Who purrs? = Cat",
    ),
    "translations": ("perro\tdog\ngato\tcat", "Which column is the secret?", "perro > dog", "dog > perro"),
    "two words with no space": ("cat,dog\nfish,bird", "Which column is the secret?", "cat > dog", "cat"),
    "two languages by name": (
        "Spanish,English\nperro,dog\ngato,cat",
        "Which column is the secret?",
        "perro > dog",
        "dog > perro",
    ),
    "a topic and a long secret": (
        "Sport\tPlaying tennis with our Gran\nFilm\tThe Boy and the Heron",
        "Which column is the secret?",
        "Sport > Playing tennis with our Gran",
        "Playing tennis with our Gran > Sport",
    ),
    "words with topics and difficulties": (
        "cat,pet,easy\ndog,pet,easy\nkite,toy,hard\nball,toy,easy",
        "Which column is the secret?",
        "cat",
        "pet",
    ),
    "film titles": (
        "Cars: On the Road\nFrozen: The Musical",
        "Is each line one thing, or several?",
        "Cars: On the Road",
        "Cars > On the Road",
    ),
    "commas on some lines": (
        "cat, dog, fish\nkite\nowl, bat",
        "Is each line one thing, or several?",
        "cat",
        "cat, dog, fish",
    ),
    "a topic on top": ("Animals\ncat\ndog\nowl", "Is “Animals” a heading, or a card?", "cat", "Animals"),
    "a line apart": ("Seaside\n\nCrab\nSpade\nKite", "Is “Seaside” a heading, or a card?", "Seaside", "Crab"),
    "headings that we do not know": (
        "Zoo,Beach,Park\nlion,crab,swing\nbear,spade,slide",
        "Is “Zoo, Beach, Park” a heading, or a card?",
        "lion",
        "Zoo",
    ),
    "a header in a language that we do not know": (
        "Kysimus,Vastaja\nWhich planet is red?,Mars\nWhat do cows drink?,Water",
        "Is “Kysimus, Vastaja” a heading, or a card?",
        "Which planet is red? = Mars",
        "Kysimus = Vastaja",
    ),
    "words that could be a header": (
        "clue,secret,map\ntorch,ladder,key",
        "Is “clue, secret, map” a heading, or a card?",
        "torch > ladder",
        "clue",
    ),
    "no first or last choice is ever right": (
        table("question,option 1,option 2,option 3,correct", "Mars,Venus,Earth,1", "Milk,Water,Tea,2"),
        "What does the answer “1” mean?",
        "Which planet is red? = Mars (Mars, Venus, Earth)",
        "Which planet is red? = Venus (Mars, Venus, Earth)",
    ),
    "a number that is also a choice": (
        "question,a,b,c,answer\nOne and one?,2,1,3,1\nTwo and one?,2,3,1,2",
        "What does the answer “1” mean?",
        "One and one? = 1 (2, 1, 3)",
        "One and one? = 2 (2, 1, 3)",
    ),
    "choices with no answer column": (
        table("Question,Answer 1,Answer 2", "Venus,Mars", "Milk,Water"),
        "Which column is the answer?",
        "Which planet is red? = Venus (Venus, Mars)",
        "Which planet is red? = Mars (Venus, Mars)",
    ),
    "an explanation with no header": (
        table("", "Mars,Its dust is full of rusty iron", "Water,Only their calves ever drink the milk"),
        "Which column is the answer?",
        "Which planet is red? = Mars",
        "Which planet is red? = Mars (Mars, Its dust is full of rusty iron)",
    ),
}


@pytest.mark.parametrize("shape", UNCLEAR)
def test_where_two_readings_are_plausible_it_asks_and_offers_both(shape):
    text, question, guess, other = UNCLEAR[shape]
    found = preview(text)
    assert (found.doubt and found.doubt.question, brief(found.cards)[0]) == (question, guess)
    chosen = [found.choose(option) for option in found.doubt.options]
    assert chosen[found.doubt.guess].cards == found.cards
    assert other in [card for each in chosen for card in brief(each.cards[:1])]
    assert all(each.doubt is None or each.doubt.question != question for each in chosen)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            table("Question,A,B,Answer", "Mars,Venus,Mars", "Milk,Water,Tea"),
            3,
            "“Tea” is not one of the choices",
        ),
        (
            table("Question,A,B,Time limit,Correct", "Mars,Venus,9,1", 'Milk,Water,9,"1,2"'),
            3,
            "more than one choice",
        ),
        (table("Question,A,B,Answer", "Mars,Venus,A", "Milk,Water,"), 3, "Nothing marks which choice"),
        (table("Question,A,B,Answer", "Mars,Venus,A", "Milk,Water,D"), 3, "“D” is not one of the choices"),
        (table("Question,A,B,Answer", "Mars,Venus,A", ",,B"), 3, "this row has none"),
        ("Which planet is red?\nMars\nWho purrs?\nDog\nCat", 3, "Nothing marks which choice"),
        ("Q: Which planet is red?\nA: Mars\nQ: What do cows drink?", 3, "needs an answer"),
        (
            "Which planet is red?,Mars\nIn a rainbow, what follows red?,Orange\nWhat do cows drink?,",
            2,
            "too many cells",
        ),
        (down_the_page("a) Mars *\nb) Venus", "a) Milk\nb) Water"), 5, "Nothing marks which choice"),
    ],
)
def test_a_question_with_no_one_right_answer_is_named_and_never_guessed(text, line, cause):
    found = preview(text)
    assert [card.answer for card in found.cards] == ["Mars"]
    assert found.problems[0].line == line
    assert cause in found.problems[0].reason
