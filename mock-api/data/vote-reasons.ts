export const voteReasons = {
  positive: [
    { vote_reason_id: 1, name: 'Fits our brand' },
    { vote_reason_id: 2, name: 'Guests love it' },
    { vote_reason_id: 3, name: 'Right energy for this time of day' },
    { vote_reason_id: 4, name: 'More from this artist, please' },
  ],
  negative: [
    { vote_reason_id: 11, name: 'Does not fit our brand' },
    { vote_reason_id: 12, name: 'Played too often' },
    { vote_reason_id: 13, name: 'Too fast or too slow' },
    { vote_reason_id: 14, name: 'Unsuitable lyrics' },
  ],
};
