import { DAY } from './value.ts';

const FIELDS = /YYYY|YY|dd|mm|hh|tt|ss|ppp/g;

/** Without a template, zero milliseconds and a zero time are left out. */
export function dateToText(time: number, template: string = shortestTemplate(time)): string {
  const date = new Date(time);
  const fields: Record<string, number> = {
    YYYY: date.getUTCFullYear(),
    YY: date.getUTCFullYear() % 100,
    dd: date.getUTCDate(),
    mm: date.getUTCMonth() + 1,
    hh: date.getUTCHours(),
    tt: date.getUTCMinutes(),
    ss: date.getUTCSeconds(),
    ppp: date.getUTCMilliseconds(),
  };
  return template.replace(FIELDS, (field) => String(fields[field]).padStart(field.length, '0'));
}

function shortestTemplate(time: number): string {
  if (time % DAY === 0) return 'dd.mm.YYYY';
  return time % 1000 === 0 ? 'dd.mm.YYYY hh:tt:ss' : 'dd.mm.YYYY hh:tt:ss.ppp';
}
