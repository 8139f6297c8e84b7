import type { ReactNode } from 'react';
import { Muted, Row } from '../kit/controls/layout';
import styles from './section-heading.module.css';

/** What a part of a page is for, with its buttons beside it. */
export const SectionHeading = (props: { title: string; about: string; children?: ReactNode }) => (
  <div className={styles.heading}>
    <div>
      <h2>{props.title}</h2>
      <Muted>{props.about}</Muted>
    </div>
    {props.children && <Row>{props.children}</Row>}
  </div>
);
