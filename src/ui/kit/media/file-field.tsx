import { TextField } from '../controls/field';
import styles from './file-field.module.css';

interface Props {
  label: string;
  hint: string;
  accept: string;
  onChoose: (file: File) => void;
}

export const FileField = ({ onChoose, ...rest }: Props) => (
  <TextField
    {...rest}
    type="file"
    className={styles.file}
    // Forgotten first, so that a file that has been put right can be chosen again.
    onClick={({ currentTarget }) => (currentTarget.value = '')}
    onChange={({ target: { files } }) => files?.[0] && onChoose(files[0])}
  />
);
