import type { Request, Response } from 'express';
import { route } from '../control/route';
import { publicPapers } from '../data/papers';
import { found, refusal } from '../http/refusal';
import { artwork, PARTNER_MARK } from './artwork';
import { pdf } from './pdf';
import { prospectMark } from './prospect-brand';

function sendSvg(response: Response, svg: string): void {
  response.set('Cache-Control', 'max-age=3600').type('svg').send(svg);
}

function artworkNumber(text = ''): number {
  if (!/^\d{1,15}$/.test(text)) throw refusal(404);
  return Number(text);
}

export const sendCover = (request: Request, response: Response): void =>
  sendSvg(response, artwork(artworkNumber(request.params.number)));

export const mediaRoutes = [
  route('GET /__mock/covers/:number.svg', ({ request, response }) => sendCover(request, response)),

  route('GET /__mock/pictures/:number.svg', ({ request, response }) =>
    sendSvg(response, artwork(artworkNumber(request.params.number), 1200, 675)),
  ),

  route('GET /__mock/brands/partner.svg', ({ response }) => sendSvg(response, PARTNER_MARK)),

  route('GET /__mock/brands/prospect.svg', ({ world: { settings }, response }) => {
    // One address serves every prospect, so no cache may keep it.
    response
      .set('Cache-Control', 'no-store')
      .type('svg')
      .send(prospectMark(settings.company, found(settings.color ?? undefined)));
  }),

  route('GET /__mock/files/:name.pdf', ({ request, response }) => {
    response.type('pdf').send(pdf(found(publicPapers.get(request.params.name ?? ''))));
  }),
];
