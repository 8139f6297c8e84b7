export const NOTIFICATIONS_SETTING = 'account.notifications';
