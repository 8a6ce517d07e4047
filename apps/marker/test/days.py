"""Days of the Year, written from the brief alone. A test may replace TARGET."""
import sys

TARGET = (31, 12)
NAMES = "January February March April May June July August September October November December"
LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def in_play(day, month):
    return month <= TARGET[1] and day <= min(LENGTHS[month - 1], TARGET[0])


def ask(prompt, is_good):
    answer = input(prompt).strip()
    while not is_good(answer):
        print("Input invalid, please try again!")
        answer = input().strip()
    return answer


def pick(part, now, fits):
    is_good = lambda text: text.isdigit() and int(text) > now and fits(int(text))
    return int(ask(f"Which {part} do you want to pick: ", is_good))


def main():
    day, month = map(int, sys.argv[1:] or [1, 1])
    player = 2
    while True:
        ending = "th" if 10 < day < 20 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
        print(f"The current date is: {day}{ending if sys.argv[1:] else ''} of {NAMES.split()[month - 1]}")
        if (day, month) == TARGET:
            print(f"Player {player} is the winner of the game!")
            return
        player = 3 - player
        print(f"It is Player {player}'s Turn!")
        can_rise = {"day": in_play(day + 1, month), "month": month < TARGET[1]}
        if ask("Do you want to increase the day or the month? (day or month): ", can_rise.get) == "day":
            day = pick("day", day, lambda to: in_play(to, month))
        else:
            month = pick("month", month, lambda to: in_play(day, to))


if __name__ == "__main__":
    main()
