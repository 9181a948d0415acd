import type { JSX } from 'preact';
import { ROBOT_CHART } from '../../../core/charts/robots.ts';
import { Cards } from '../charts/cards.tsx';
import { Guard } from '../parts/task.tsx';
import { Lessons } from './lessons.tsx';
import { ClassView } from './pools.tsx';
import { ThrownTally } from './thrown.tsx';
import { ClassTowers } from './towers.tsx';
import { TypedTally } from './typed.tsx';

export function ClassPage(): JSX.Element {
  return (
    <div class="page">
      <div class="columns">
        <ClassTowers />
        <TypedTally />
      </div>
      <ThrownTally />
      <ClassView />
      <Guard>
        <Lessons />
      </Guard>
      <Cards chart={ROBOT_CHART}>For the robots that a prepared tower plays with.</Cards>
    </div>
  );
}
