import './modern-looks.css';

export { modern } from '../../board/art/modern.ts';
