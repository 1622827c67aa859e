#pragma once

#include <string_view>

namespace oddswright::report {

// The look of a page, its charts and its boards: on a desk, on a phone and on paper.
inline constexpr std::string_view kStyleSheet = R"(
html { color-scheme: light; -webkit-text-size-adjust: 100%; }
body { max-width: 940px; margin: 0 auto; padding: 32px 20px; color: #1b2430; background: #fff;
  font: 15px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }
header { margin-bottom: 14px; border-bottom: 2px solid #1b2430; }
h1 { margin: 0 0 10px; font-size: 26px; line-height: 1.25; }
h2 { margin: 36px 0 10px; font-size: 19px; line-height: 1.3; break-after: avoid; }
p { max-width: 46em; margin: 10px 0; }
.answer { padding: 10px 14px; border-left: 4px solid #1553b7; background: #e9f1fb; font-size: 17px; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 16px; margin: 0;
  font-size: 13px; }
dd { margin: 0; max-height: 9em; overflow: auto; }
code { font: 13px ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
footer { margin-top: 40px; padding-top: 10px; border-top: 1px solid #d5dae1; font-size: 13px; }
dt, footer, .note, .faint, .tile span { color: #566273; }
.cut { padding: 6px 12px; border-left: 3px solid #b7791f; background: #fdf6e3; }

.table { width: fit-content; min-width: min(100%, 450px); max-width: 100%; margin: 16px 0;
  overflow: auto; }
table { width: 100%; border-spacing: 0; font-size: 14px; overflow-wrap: normal;
  font-variant-numeric: tabular-nums; }
th, td { padding: 3px 12px; text-align: right; border-bottom: 1px solid #e6e9ee; }
th { position: sticky; top: 0; vertical-align: bottom; background: #eef1f5; font-size: 13px;
  border-color: #8894a5; }
td { white-space: nowrap; vertical-align: top; }
tr { break-inside: avoid; }
.left { text-align: left; }
.wrapped { min-width: 11em; white-space: normal; }
.anywhere { overflow-wrap: anywhere; }
.bold { font-weight: 600; }
.red { background: #fdecec; } .green { background: #e7f6ec; }
.yellow { background: #fdf6e3; } .blue { background: #e9f1fb; }

.figures { display: flex; flex-wrap: wrap; gap: 26px 40px; margin: 24px 0; }
figure { flex: 1 1 400px; min-width: 0; margin: 0; }
figure.wide { flex-basis: 100%; }
figcaption { font-weight: 600; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; margin: 4px 0 10px; padding: 0;
  list-style: none; font-size: 13px; }
.legend li { display: flex; align-items: center; gap: 4px; }
.legend svg { flex: none; width: 30px; height: 20px; }
.note { margin: 6px 0 0; font-size: 13px; }

.chart { display: grid; grid-template-columns: max-content minmax(0, 1fr); font-size: 12px; }
.axis { text-align: center; font-size: 13px; }
.axis.down { writing-mode: vertical-rl; rotate: 180deg; padding-top: 24px; white-space: nowrap; }
.axis.across { grid-column: 2; }
.frame { padding: 6px 18px 24px; }
.plot { display: block; overflow: visible; }
.plot text { fill: #3c4757; }
.plot .name { fill: #1b2430; stroke: #fff; stroke-width: 4px; paint-order: stroke; }
.plot polyline { vector-effect: non-scaling-stroke; }

.tiles { display: flex; flex-wrap: wrap; gap: 10px 16px; }
.tiles.joined { column-gap: 0; }
.tile { max-width: 100%; font-size: 12px; break-inside: avoid; }
.tile svg { display: block; max-width: 100%; height: auto; overflow: visible; }

/* A shadow lies along each edge that a table scrolls beyond; at the end, white covers it. */
@media screen {
  .long { max-height: 490px; }
  .table { background: linear-gradient(#fff 0 0) right / 14px 100% no-repeat local,
    linear-gradient(#fff 0 0) bottom / 100% 14px no-repeat local,
    linear-gradient(to left, #0004, #0000) right / 12px 100% no-repeat,
    linear-gradient(to top, #0004, #0000) bottom / 100% 12px no-repeat; }
}
@media (max-width: 979px) { .joined .blank:not(:first-child) { display: none; } }
/* Sideways scrolling would cut figures, so the rows of a table that does not fit are stacked. */
@media screen and (max-width: 600px) {
  body { padding: 20px 14px; }
  h1 { font-size: 21px; }
  .answer { font-size: 15px; }
  table, th { font-size: 12px; }
  th, td { padding: 3px 4px; }
  .long { max-height: none; }
  .left { white-space: normal; }
  .wrapped { min-width: 0; }
  .stacks table, .stacks tbody { display: block; }
  .stacks thead, .stacks td:empty { display: none; }
  .stacks tr { display: flex; flex-wrap: wrap; align-items: end; gap: 2px 12px; padding: 6px 4px;
    border-bottom: 1px solid #d5dae1; }
  .stacks td { max-width: 100%; padding: 0; border: 0; text-align: left; white-space: normal; }
  .stacks td:first-child { font-weight: 600; }
  .stacks .left:first-child { width: 100%; }
  .stacks td::before { content: attr(data-label); display: block; color: #566273; font-size: 11px;
    font-weight: 400; overflow-wrap: anywhere; }
  .stacks .left:first-child::before { display: inline; }
  .stacks .left:first-child[data-label]::before { margin-right: 6px; }
}
@page { margin: 15mm; }
@media print {
  body { max-width: none; padding: 0; print-color-adjust: exact; }
  dd { max-height: none; }
  .table { overflow: visible; }
  table, th { position: static; font-size: 11px; }
  th, td { padding: 2px 8px; }
  .figures { display: block; }
  figure { margin: 20px 0; break-inside: avoid; }
}
)";

}  // namespace oddswright::report
