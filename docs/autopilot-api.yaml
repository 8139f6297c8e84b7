openapi: 3.1.0
info:
  title: Roomtone Autopilot
  version: '1'
  description: |
    The bearer token is the portal's. A player is `<type>-<foreign id>`. A caller sees only their own players.
    A write, other than to `/link` and `/saved`, needs a link that is on, and a token that has proved the
    password through `PUT /link`. A body can be 1 MB.
servers: [{ url: /autopilot }]
security: [{ bearer: [] }]
paths:
  /health:
    get:
      summary: 200 when the database answers
      security: []
      responses:
        '200':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
  /link:
    get:
      summary: The caller's link, and its health
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Link' }
        default: { $ref: '#/components/responses/Problem' }
    put:
      summary: Turns Autopilot on, or proves the password for this token. Five wrong ones a minute
      requestBody:
        content:
          application/json:
            schema:
              {
                required: [password, timeZone],
                properties: { password: { type: string }, timeZone: { type: string } },
              }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Link' }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      summary: Puts back what is running, and then deletes the password
      responses:
        '202':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Link' }
        default: { $ref: '#/components/responses/Problem' }
  /schedules:
    get:
      summary: Those that cover any of the caller's players
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                {
                  properties:
                    {
                      schedules: { type: array, items: { $ref: '#/components/schemas/Schedule' } },
                    },
                }
        default: { $ref: '#/components/responses/Problem' }
    post:
      summary: A new one, up to 200 for a user. A clash gets 422
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Schedule' }
      responses:
        '201':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Schedule' }
        default: { $ref: '#/components/responses/Problem' }
  /schedules/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    put:
      summary: Replaces it, given the `revision` that was read, and makes the caller its author
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Schedule' }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Schedule' }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      summary: Deletes it, and puts back what it is doing
      parameters:
        - {
            name: revision,
            in: query,
            required: false,
            description: '409 if it has another',
            schema: { type: string },
          }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
  /events:
    get:
      summary: Those that cover any of the caller's players
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                {
                  properties:
                    { events: { type: array, items: { $ref: '#/components/schemas/Event' } } },
                }
        default: { $ref: '#/components/responses/Problem' }
    post:
      summary: A new one, up to 500 coming for a user. A clash gets 422
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Event' }
      responses:
        '201':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Event' }
        default: { $ref: '#/components/responses/Problem' }
  /events/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
    put:
      summary: Replaces it, given the `revision` that was read, and makes the caller its author
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Event' }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Event' }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      summary: Deletes it, and puts back what it is doing
      parameters:
        - {
            name: revision,
            in: query,
            required: false,
            description: '409 if it has another',
            schema: { type: string },
          }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
  /status:
    get:
      summary: What the plans hold now, until when, and what comes next
      parameters:
        - {
            name: players,
            in: query,
            required: true,
            description: 'With commas between them',
            schema: { type: string },
          }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                {
                  properties:
                    { players: { type: array, items: { $ref: '#/components/schemas/Status' } } },
                }
        default: { $ref: '#/components/responses/Problem' }
  /resume:
    post:
      summary: Back to schedule, which ends a change by hand
      requestBody:
        content:
          application/json:
            schema:
              {
                required: [players],
                properties: { players: { $ref: '#/components/schemas/Players' } },
              }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
  /steps:
    get:
      summary: The log, newest first, 100 to a page
      parameters:
        - {
            name: player,
            in: query,
            required: false,
            description: 'One player alone',
            schema: { type: string },
          }
        - {
            name: page,
            in: query,
            required: false,
            description: 'From 1',
            schema: { type: string },
          }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                {
                  properties:
                    {
                      steps: { type: array, items: { $ref: '#/components/schemas/Step' } },
                      nextPage: { type: [integer, 'null'] },
                    },
                }
        default: { $ref: '#/components/responses/Problem' }
  /time-zones:
    get:
      summary: By player, for those that have one
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { properties: { timeZones: { additionalProperties: { type: string } } } }
        default: { $ref: '#/components/responses/Problem' }
    put:
      summary: Sets the zone of these players' locations
      requestBody:
        content:
          application/json:
            schema:
              {
                required: [players, timeZone],
                properties:
                  { players: { $ref: '#/components/schemas/Players' }, timeZone: { type: string } },
              }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
  /saved:
    get:
      summary: The caller's groups and scenes, as in their export
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { properties: { items: { type: array, items: { type: object } } } }
        default: { $ref: '#/components/responses/Problem' }
    put:
      summary: Adds or replaces these, up to 1,000 in all. Needs a link
      requestBody:
        content:
          application/json:
            schema: { properties: { items: { type: array, items: { type: object } } } }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
    delete:
      summary: Deletes one
      parameters:
        - {
            name: key,
            in: query,
            required: true,
            description: 'JSON, of its kind, its location or an empty text, and its name in lower case',
            schema: { type: string },
          }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
  responses:
    Problem:
      description: |
        401 for a bad token; 403 for what the caller may not do; 404; 409 without a link, or for a changed
        revision; 413; 422 for a bad body; 429 for too many wrong passwords; 503 when the API cannot be asked.
      content:
        application/json:
          schema:
            required: [message]
            properties:
              message: { type: string }
              field: { type: string }
              errors: { type: object, description: 'The message again, under its field' }
              reason: { enum: [no-link, not-proved, changed] }
  schemas:
    Players: { type: array, minItems: 1, maxItems: 5000, items: { type: string } }
    Value:
      { type: [string, integer, boolean], description: 'The name of a mix, a volume, or a mute' }
    Link:
      properties:
        status: { enum: ['off', 'on', closing, refused] }
        isProved: { type: boolean }
        timeZone:
          { type: [string, 'null'], description: What a location gets until it is given another }
        lastSeenAt: { type: [string, 'null'] }
        problem: { type: [string, 'null'] }
        rateLimit: { type: [integer, 'null'] }
        now: { type: string }
    Sound:
      description: At least one of these
      properties:
        mix: { type: string, description: 'By name, or `Daily Playlists`' }
        volume: { type: integer, minimum: 1, maximum: 100 }
        muted: { type: boolean }
    Plan:
      required: [name, players]
      properties:
        id: { type: string, readOnly: true }
        name: { type: string, maxLength: 255 }
        players: { $ref: '#/components/schemas/Players' }
        revision: { type: integer }
        hasOthers:
          { type: boolean, readOnly: true, description: It has players that are not the caller's }
        isRunning: { type: boolean, readOnly: true, description: Its author's link is on }
    Schedule:
      allOf: [{ $ref: '#/components/schemas/Plan' }]
      required: [blocks]
      properties:
        blocks:
          type: array
          maxItems: 100
          items:
            allOf: [{ $ref: '#/components/schemas/Sound' }]
            required: [days, start, end]
            properties:
              name: { type: string }
              days:
                {
                  type: array,
                  items: { type: integer, minimum: 1, maximum: 7 },
                  description: From 1 for Monday,
                }
              start: { type: string, examples: ['20:00'] }
              end: { type: string, description: On the next day unless it is after the start }
    Event:
      allOf: [{ $ref: '#/components/schemas/Plan' }, { $ref: '#/components/schemas/Sound' }]
      required: [start, end]
      properties:
        start: { type: string, examples: ['2027-03-05T19:00'] }
        end: { type: string }
        keeps:
          { type: boolean, description: 'Made once, by the end at the latest, and not put back' }
    Status:
      properties:
        player: { type: string }
        timeZone: { type: string }
        next:
          { type: [object, 'null'], properties: { name: { type: string }, at: { type: string } } }
        settings:
          type: array
          items:
            properties:
              kind: { enum: [mix, volume, mute] }
              name: { type: string }
              value: { $ref: '#/components/schemas/Value' }
              until: { type: string }
              then: { description: 'The next value, or null where it is put back' }
              isByHand: { type: boolean }
              confirmed: { description: 'What the player last confirmed, or null' }
              confirmedAtS: { type: integer }
    Step:
      properties:
        player: { type: string }
        kind: { enum: [mix, volume, mute] }
        name: { type: string }
        value: { $ref: '#/components/schemas/Value' }
        isPutBack: { type: boolean }
        status: { enum: [due, sending, sent, unknown, confirmed, accepted, missed, needless] }
        reason: { type: [string, 'null'] }
        dueAt: { type: string }
        sentAt: { type: [string, 'null'] }
