import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { DocumentsApi } from '../../ports/documents-api';
import { Toasts } from '../../services/shared/toasts';
import { renderIn } from '../../testing/render';
import { installWithFakes, workspaceWith } from '../../testing/test-app';
import documents from '../../wiring/features/documents';
import { DocumentPage } from './document-page';

const LICENSE = {
  id: '1',
  name: 'License',
  fileName: 'license.zip',
  mediaType: 'application/zip',
  bytes: 3,
  datedS: null,
};

function show() {
  const app = workspaceWith();
  installWithFakes(app.container, documents, (container) =>
    container.rebind(DocumentsApi).toConstantValue({
      one: app.network.call('document', () => LICENSE),
      file: app.network.call('file', () => new Blob(['zip'])),
    }),
  );
  const view = renderIn(app, <DocumentPage />);
  view.advance();
  return { ...app, ...view };
}

it('saves once for a double click, though the file arrives between its halves', () => {
  vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file');
  const save = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const { advance, network } = show();
  for (const detail of [1, 2]) {
    fireEvent.click(screen.getByText('Download'), { detail });
    advance();
  }
  expect([network.sent('file').length, save.mock.calls.length]).toEqual([1, 1]);
});

it('tells a user who has left that the download failed, until that is dismissed', () => {
  const { advance, network, unmount, get } = show();
  network.fail('file', 'network');
  fireEvent.click(screen.getByText('Download'));
  unmount();
  advance(60_000);
  expect(get(Toasts).shown$.value).toMatchObject([
    { message: '“License” could not be downloaded', details: ['The server could not be reached.'] },
  ]);
});

it('tells a user who has stayed on the page alone', () => {
  const { advance, network, messages } = show();
  network.fail('file', 'network');
  fireEvent.click(screen.getByText('Download'));
  advance();
  expect([screen.getByRole('alert').textContent, messages()]).toEqual([
    'The file could not be downloadedThe server could not be reached.',
    [],
  ]);
});
