"""What the listener expects beside the wordings. `{0}` and `{1}` are heroes, and `{n}` is a number."""

ANY_TIME = ("{0}", "keep {0}", "keep the {0}", "score {0}")
AT_A_CHOICE = ("{0}", "score the {0}", "my {0} please", "{0} and {0}")
SELDOM = ("{0} and the {1}", "{0} no the {1}", "roll the {0} again", "keep two {0}")
COUNTED = ("keep {n} {0}", "roll {n} {0}")
AFTER_AN_OPENER = ("roll", "keep {0}", "score {0}")
AFTER_KEEP = "keep {} {}"
ARTICLES = ("the ", "", "the ")
TWO_PEOPLE = "{} and {}"
# In a long pause Vosk starts anew, so these begin sentences too.
CONTINUATIONS = ("and the {0}", "no the {0}", "the {0}", "keep the", "score the", "i want to keep")
FILLERS = ("um", "um", "uh") * 25 + ("roll please", "yes please", "no thanks", "no thank you", "roll roll") * 3

# The narrator's own way to offer a command. Heard while it speaks, this is an echo that slipped through.
INVITING = tuple(f"say {word}" for word in ("roll", "keep", "score", "yes", "no", "one", "two", "three", "four"))

NEGATED = ("roll", "keep", "score", "throw", "want")
ABOUT_A_HERO = ("{0} is", "not {0}", "like {0}")
COACHING = (
    *("say keep {0}", "say score {0}", "say roll", "can you say {0}", "tell it", "you have to say", "you need {0}"),
    *("do you want {0}", "or {0}", "you could score {0}", "you should keep {0}"),
)

# `{0}` is one die and `{1}` is several.
CALLS = (
    *("{0}", "{0}", "a {0}", "one {0}", "and a {0}", "and one {0}", "{0} a {0}", "{0} one {0}"),
    *("{n} {1}", "{n} {1} and", "and {n} {1}", "{1} {n} {1}", "{1} one {0}", "{1} a {0}", "{0} and"),
    *("i have {n} {1}", "i got {n} {1}", "i rolled {n} {1}", "i rolled one {0}", "i have one {0}", "i got one {0}"),
)
SELDOM_IN_CALLS = ("no {n} {1}", "score {n} {1}", "i have a {0}", "i got a {0}", "i rolled a {0}", "another {0}")

# A player's name before one of these is a possessive: "Maya's card".
OWNED = frozenset(("card", "scorecard", "score", "turn", "wins", "record", "best", "high", "yahtzees"))

# A child who speaks to the game mostly speaks of themselves.
FIRST_PERSON = frozenset(("i", "im", "ill", "ive", "me", "my", "we"))
OTHER_PERSONS = frozenset(("he", "she", "his", "her", "him", "you", "your", "was", "had", "were"))

# Words that tell of somebody's speech, words that weigh a move for somebody else, and words that no sentence ends in.
REPORTING = frozenset(("say", "says", "said", "saying", "tell", "tells", "told", "ask", "asked", "shout", "repeat"))
ADDRESSING = frozenset(("you", "your", "youre", "youve", "youd", "youll", "ya"))
THANKING = "thank"
SUPPOSING = frozenset(("should", "shall", "could", "would", "might", "maybe", "if", "or", "ought", "id", "which"))
OPEN_ENDS = frozenset(
    (
        *("a", "an", "the", "to", "of", "for", "with", "as", "at", "about", "than", "and", "or", "but", "if"),
        *("is", "was", "are", "be", "its", "your", "my", "his", "her", "our", "id", "ill", "dont", "have", "has"),
        *("can", "cant", "could", "should", "would", "will", "want", "wants", "need", "needs", "keep", "score"),
        *("like", "liked", "likes", "love", "loves", "see", "got", "get"),
    )
)

# What small children say to the game. More sound-alikes than these would crowd out the names.
CHIEF_WORDS = (
    "roll",
    "keep",
    "score",
    "again",
    "the",
    "them",
    "please",
    "yes",
    "help",
    "play",
    "throw",
    "shake",
    "rid",
)
BLURRED_SCORE = "go"  # a small child's "gore Storm" is read as "go for Storm", which would keep her
# How the recognizer writes words that it lacks, and "the" as it is said before a pause.
STAND_INS = {"yacht see": "yahtzee", "yard see": "yahtzee", "they": "the", "thee": "the"}
