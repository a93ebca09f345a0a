problem:
  title: Step counter (a made-up class)
  prompt: Write total_steps(days), active_days(days, goal) and weeks(count).
  solution: |
    def total_steps(days):
        total = 0
        for steps in days:
            total += steps
        return total

    def active_days(days, goal):
        active = []
        for day in range(1, len(days) + 1):
            if days[day - 1] >= goal:
                active.append(day)
        return active

    def weeks(count):
        return count // 7
  tests:
    - {call: "total_steps([4000, 6500, 3000])", points: 2}
    - {call: "total_steps([9000, 100])"}
    - {call: "active_days([8000, 2000, 9000], 7000)", points: 2}
    - {call: "active_days([5000, 7000, 1000], 7000)"}
    - {call: "active_days([100, 9000], 500)"}
    - {call: "weeks(14)"}
    - {call: "weeks(20)", points: 2}
students:
  Sample 01.py: {}
  Sample 02.py: {"len(days) + 1": "len(days)"}
  Sample 03.py: {"    total = 0\n    for steps in days:\n": "    for steps in days:\n        total = 0\n"}
  Sample 04.py: {"count // 7": "count // 7\n\nprint(weeks(int(input('Days? '))))"}
  Sample 05.py: {"len(days) + 1": "len(days)", "count // 7": "count / 7"}
  Sample 06.py: {"return total": "print(total)"}
  Sample 07.py: {"def total_steps": "import matplotlib\n\ndef total_steps"}
  Sample 08.py: {"len(days) + 1": "len(days)", "active": "found", "def found_days": "def active_days"}
  Sample 09.py: {">= goal": "> goal"}
  Sample 10.py: {"count // 7": "count / 7"}
  Sample 11.py: {"len(days) + 1": "len(days)", "day ": "n ", "(day)": "(n)"}
  Sample 12.py: {"    total = 0\n    for steps in days:\n": "    for steps in days:\n        total = 0\n", "count // 7": "count / 7"}
  Sample 13.py: {"def weeks": "def Weeks"}
  Sample 14.py: {"count // 7": "int(count / 7)"}
  Sample 15.docx: {"def ": "PK\0"}
