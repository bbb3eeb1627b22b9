"""`memlab resolve` in each language, on made-up turns of which one in four has a date."""

import random
from collections.abc import Iterator

from benchmarks import log_formats
from benchmarks.harness import Bench, Result
from benchmarks.races.resolve import resolved

# A turn with a date, and one without. A number goes in the braces.
TURNS = {
    "English": ("We moved to the new office {} days ago.", "I think that the team has {} open tickets."),
    "Chinese": ("我们{}天前搬到了新办公室。", "我觉得团队还有{}个问题没有解决。"),
    "Japanese": ("{}日前に新しい事務所に引っ越しました。", "チームにはまだ{}件の課題があると思います。"),
    "Spanish": ("Nos mudamos a la nueva oficina hace {} días.", "Creo que el equipo tiene {} tareas por hacer."),
    "Portuguese": ("Nós mudamos para o novo escritório há {} dias.", "Eu acho que a equipe não tem {} tarefas."),
    "French": ("Nous avons changé de bureau il y a {} jours.", "Je pense que nous avons {} tâches dans la liste."),
    "German": ("Wir sind vor {} Tagen in das neue Büro gezogen.", "Ich glaube, wir haben noch {} offene Aufgaben."),
}


def run(bench: Bench) -> Iterator[Result]:
    pick = random.Random(bench.seed)
    for language, (dated, undated) in TURNS.items():
        for size in (bench.sized(2000), bench.sized(20_000)):
            rows = (
                {
                    "id": str(number),
                    "conversation": str(number // 200),
                    "text": (undated if number % 4 else dated).format(pick.randrange(2, 99)),
                    "recorded_at": f"2025-{pick.randint(1, 12):02}-{pick.randint(1, 28):02}T12:00:00+01:00",
                }
                for number in range(size)
            )
            log = log_formats.json_lines(bench.scratch, rows)
            yield Result(f"`memlab resolve`, {size:,} turns in {language}", resolved(log, size))
