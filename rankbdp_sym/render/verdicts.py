"""Verdicts for the terminal, as a table, and as a report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from ..checking.claims import VERDICTS, Checked, Text
from ..errors import printable
from .document import Block, Command, Heading, Paragraph, Table, Terminal, wrap

_KINDS = {"misprint": "a misprint", "result": "changes a result"}


def tally(claims: Sequence[Checked]) -> str:
    """How many claims have each verdict."""
    counts = Counter(checked.verdict for checked in claims)
    parts = ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])
    return f"{len(claims)} claim{'s' * (len(claims) != 1)}: {parts}."


def _verdict(checked: Checked) -> str:
    kind = checked.claim.kind if checked.verdict == "refuted" else None
    return checked.verdict + (f" ({_KINDS[kind]})" if kind else "")


def terminal(claims: Sequence[Checked], writer: Terminal) -> str:
    """For each claim what is printed, what is true, and which digits differ."""
    lines = []
    for group, members in groupby(claims, key=lambda checked: checked.claim.group):
        lines += [writer.block(Heading(group)), ""]
        for checked in members:
            lines += [*_entry(checked, writer), ""]
    return "\n".join([*lines, tally(claims), ""])


def _entry(checked: Checked, writer: Terminal) -> Iterator[str]:
    claim, finding, failed = checked.claim, checked.finding, checked.verdict == "refuted"
    source = f"  [{claim.source}]" * bool(claim.source)
    yield wrap(_verdict(checked) + source, f"{printable(claim.id):<21} ", " " * 11)
    printed, derived = writer.text(claim.printed), writer.text(finding.derived)
    yield wrap(printed, "  printed  ")
    if finding.decimal is not None:
        yield wrap(f"{finding.decimal} = {derived}", "  derived  ")
        same = sum(1 for _ in takewhile(bool, map(str.__eq__, printed, finding.decimal)))
        if checked.verdict != "confirmed" and printed.startswith("0.") and len(printed) < 60:
            yield " " * (11 + same) + "^" * max(1, len(printed) - same)
    elif derived and derived != printed:
        yield wrap(derived, "  derived  ")
    for label, text in (
        ("", writer.text(finding.evidence)),
        ("correct", writer.text(claim.correction) * failed),
        ("assumes", claim.assumes),
        ("see", claim.command * failed),
    ):
        if text:
            yield wrap(text, f"  {label:<9}")


def table(claims: Sequence[Checked]) -> Table:
    """One row for each claim."""
    rows = []
    for checked in claims:
        finding = checked.finding
        true: Text = finding.derived
        if finding.decimal is not None:
            true = (*true, f" = {finding.decimal}")
        elif true == checked.claim.printed:
            true = ("The same.",)
        if finding.decimal is not None or not true or checked.verdict != "confirmed":
            true += ("; " if true else "", *finding.evidence)
        rows.append([(checked.id,), checked.claim.printed, true, (checked.verdict,)])
    return Table(["Claim", "Printed", "Found", "Verdict"], rows, [0.17, 0.39, 0.33, 0.11])


def findings(claims: Sequence[Checked]) -> Iterator[Block]:
    """Failed claims in full, each with its corrected statement."""
    for checked in claims:
        claim, finding = checked.claim, checked.finding
        yield Heading(f"{claim.source} ({claim.id})", 3)
        yield Paragraph(claim.printed, "Printed")
        yield Paragraph(finding.evidence, "Found")
        yield Paragraph(claim.correction or finding.derived, "Corrected")
        if claim.assumes:
            yield Paragraph((claim.assumes,), "Assumes")
        if claim.command:
            yield Command(claim.command)
