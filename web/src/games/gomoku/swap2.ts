/** The opening in which one seat places the first stones, and the other then picks a colour. */

import type { Options } from '../../match/game';
import type { View } from './model';

export const FIRST_STONES = 3;
export const WITH_ADDED_STONES = 5;

export const CHOICES = ['take:black', 'take:white', 'add'] as const;

export type Choice = (typeof CHOICES)[number];

export function isSwap2(options: Options | undefined): boolean {
  return options?.opening === 'swap2';
}

export function isChoice(action: string): action is Choice {
  return CHOICES.some((choice) => choice === action);
}

/** Whether the second seat chose to add stones. A view forgets that once the colours are chosen. */
export function hasAdded({ step, moves }: View): boolean {
  return step === 'add' || (step === 'choose' && moves.length > FIRST_STONES);
}

/** Settled colours count as both choices, so that the count rises whichever way led to them. */
export function actionCount(view: View): number {
  return view.moves.length + (view.step ? Number(hasAdded(view)) : 2);
}

export function haveAllMoved(view: View): boolean {
  return view.step ? hasAdded(view) : view.moves.length > 1;
}
