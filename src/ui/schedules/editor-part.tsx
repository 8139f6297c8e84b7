import type { ReactNode } from 'react';
import { Card, Stack } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import styles from './editor.module.css';
import { SectionHeading } from './section-heading';

/** One question of a plan's form: what it asks, and beside that its fields. */
export const EditorPart = (props: { title: string; about: string; children: ReactNode }) => (
  <Card className={styles.part}>
    <SectionHeading title={props.title} about={props.about} />
    <Stack>{ownText(props.children)}</Stack>
  </Card>
);
