"""Print a seeded sample of the starter bank without its keys, or score the answers given to that sample.

    python scripts/check_starter_answers.py --seed 1 > sample.txt
    python scripts/check_starter_answers.py --seed 1 --answers answers.txt

An answer is the question's number, "=", and a letter or a whole number: `1=c 2=1066`.
"""

import argparse
import random
import re
import sys
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from quizkeep_questions.bank.starter_bank import FOLDER
from quizkeep_questions.files.read_file import read_file
from quizkeep_questions.model.question import Question

LANGUAGES = ("en", "ru", "ro")
LETTERS = "abcd"


@dataclass(frozen=True)
class BlindQuestion:
    question_id: str
    text: str
    key: str


def hide_key(question: Question, language: str, rng: random.Random) -> BlindQuestion:
    wording, answer = question.texts[language], question.answer(language)
    if not isinstance(answer, str):
        return BlindQuestion(question.id, wording.text, str(int(answer)))
    options = rng.sample(wording.options, len(wording.options))
    shown = " ".join(f"{letter}) {option}" for letter, option in zip(LETTERS, options, strict=True))
    return BlindQuestion(question.id, f"{wording.text} {shown}", LETTERS[options.index(answer)])


def draw_sample(size: int, seed: int) -> list[BlindQuestion]:
    """Return different questions from the starter bank, taking each language in turn."""
    rng = random.Random(seed)
    left = [found.question for file in sorted(FOLDER.glob("*.jsonl")) for found in read_file(file).found]
    rng.shuffle(left)
    sample = []
    for _, language in zip(range(size), cycle(LANGUAGES)):
        place = next((place for place, question in enumerate(left) if language in question.texts), None)
        if place is not None:
            sample.append(hide_key(left.pop(place), language, rng))
    return sample


def score(sample: list[BlindQuestion], answers: str) -> int:
    """Print each answer that differs from the key, and return their number. A missing answer counts as different."""
    given = {int(number): answer for number, answer in re.findall(r"(\d+)=(\S+)", answers.lower())}
    disagreements = [
        (number, asked) for number, asked in enumerate(sample, 1) if given.get(number) != asked.key
    ]
    for number, asked in disagreements:
        print(f"{number}. [{asked.question_id}] {asked.text}\n  key {asked.key}, given {given.get(number)}")
    print(f"{len(disagreements)} of {len(sample)} answers disagree with the key.")
    return len(disagreements)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--size", type=int, default=300, help="questions in the sample (300)")
    parser.add_argument("--answers", type=Path, help="a file of answers to score")
    options = parser.parse_args()
    sample = draw_sample(options.size, options.seed)
    if options.answers:
        sys.exit(1 if score(sample, options.answers.read_text(encoding="utf-8")) else 0)
    for number, asked in enumerate(sample, 1):
        print(f"{number}. {asked.text}")


if __name__ == "__main__":
    main()
