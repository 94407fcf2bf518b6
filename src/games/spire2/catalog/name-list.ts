import type { Named } from '../../../input/names.ts';

/**
 * Reads names that are separated by semicolons. An id is its name in capitals, with underscores between the words and
 * no other punctuation, unless the entry says otherwise: `Strike=STRIKE_SILENT`.
 */
export function nameList(list: string): Named[] {
  return list.split(';').map((entry) => {
    const [name = '', id] = entry.trim().split('=');
    return { id: id ?? name.toUpperCase().replace(/[ -]/g, '_').replace(/\W/g, ''), name };
  });
}
