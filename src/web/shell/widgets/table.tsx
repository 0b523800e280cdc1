import type { ComponentChildren, VNode } from 'preact';

export function Table({
  headings,
  rows,
}: {
  headings: readonly string[];
  rows: ComponentChildren[][];
}): VNode {
  return (
    <table class="whole-words">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            {row.map((content, column) => (
              <td key={headings[column]}>{content}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
