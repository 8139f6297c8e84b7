import { area } from '../boot/area';

export default area({}, () => <p>Scan the card</p>);
