openapi: 3.1.0
info:
  title: Roomtone Autopilot
  version: '1'
  description: |
    The bearer token is the portal's. A player is `<type>-<foreign id>`. A caller sees only their own players,
    and each one's past from when it entered their list.
    A write, other than to `/link`, `/saved` and `/changes`, needs a link that is on, and a token that has proved the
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
  /outages:
    get:
      summary: Newest first, 5,000 to a page
      parameters:
        - $ref: '#/components/parameters/player'
        - $ref: '#/components/parameters/page'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Outages' }
        default: { $ref: '#/components/responses/Problem' }
  /uptime:
    get:
      summary: Each player's known and down time, day by day. 30 days unless told
      parameters:
        - $ref: '#/components/parameters/player'
        - $ref: '#/components/parameters/days'
        - $ref: '#/components/parameters/until'
        - $ref: '#/components/parameters/hours'
        - $ref: '#/components/parameters/timeZone'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Uptime' }
        default: { $ref: '#/components/responses/Problem' }
  /plays:
    get:
      summary: One player's, newest first, 2,000 to a page. Needs "Last 5 Tracks"
      parameters:
        - $ref: '#/components/parameters/onePlayer'
        - $ref: '#/components/parameters/day'
        - $ref: '#/components/parameters/page'
        - $ref: '#/components/parameters/timeZone'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Plays' }
        default: { $ref: '#/components/responses/Problem' }
  /repeats:
    get:
      summary: Its ten most repeated tracks. 7 days unless told. Needs "Last 5 Tracks"
      parameters:
        - $ref: '#/components/parameters/onePlayer'
        - $ref: '#/components/parameters/days'
        - $ref: '#/components/parameters/until'
        - $ref: '#/components/parameters/timeZone'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Repeats' }
        default: { $ref: '#/components/responses/Problem' }
  /report:
    get:
      summary: The report of a week from Monday
      parameters:
        - $ref: '#/components/parameters/week'
        - $ref: '#/components/parameters/hours'
        - $ref: '#/components/parameters/timeZone'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Report' }
        default: { $ref: '#/components/responses/Problem' }
  /changes:
    get:
      summary: Who changed what, newest first, 100 to a page
      parameters:
        - $ref: '#/components/parameters/player'
        - $ref: '#/components/parameters/page'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Changes' }
        default: { $ref: '#/components/responses/Problem' }
    post:
      summary: Logs up to 5,000 commands that the caller has sent, under the caller's name
      requestBody:
        content:
          application/json:
            schema:
              {
                required: [changes],
                properties:
                  { changes: { type: array, items: { $ref: '#/components/schemas/Change' } } },
              }
      responses:
        '204':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
  /alerts:
    get:
      summary: The caller's alerts and report
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Alerts' }
        default: { $ref: '#/components/responses/Problem' }
    put:
      summary: Replaces them, given the `revision` that was read
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Alerts' }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Alerts' }
        default: { $ref: '#/components/responses/Problem' }
  /alerts/test:
    post:
      summary: Sends a test now, and gives its `id`, `status` and `result`. Five a minute
      requestBody:
        content:
          application/json:
            schema:
              {
                required: [to],
                properties: { to: { type: string, description: "`mail`, or a webhook's address" } },
              }
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Delivery' }
        default: { $ref: '#/components/responses/Problem' }
  /deliveries:
    get:
      summary: The caller's mails and webhook calls, newest first, 100 to a page
      parameters:
        - $ref: '#/components/parameters/page'
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Deliveries' }
        default: { $ref: '#/components/responses/Problem' }
  /stop:
    get:
      summary: The page of a mail's stop link, whose query is signed
      security: []
      responses:
        '200':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
    post:
      summary: Stops that kind of mail, given the same query
      security: []
      responses:
        '200':
          description: Done
        default: { $ref: '#/components/responses/Problem' }
components:
  parameters:
    player: { name: player, in: query, description: 'Only this one', schema: { type: string } }
    onePlayer:
      {
        name: player,
        in: query,
        required: true,
        description: 'As in 1-101',
        schema: { type: string },
      }
    page: { name: page, in: query, description: 'From 1', schema: { type: string } }
    day:
      {
        name: day,
        in: query,
        description: "`today`, or a date, in the store's time",
        schema: { type: string },
      }
    days: { name: days, in: query, description: 'From 1 to 92', schema: { type: string } }
    until:
      {
        name: until,
        in: query,
        description: "The last day. Without it, each store's today",
        schema: { type: string },
      }
    week:
      {
        name: week,
        in: query,
        description: 'Any of its days. Without it, last week',
        schema: { type: string },
      }
    hours:
      {
        name: hours,
        in: query,
        description: 'Opening hours, as in 12345,09:00,17:00',
        schema: { type: string },
      }
    timeZone:
      {
        name: timeZone,
        in: query,
        description: 'For stores without one, if the caller has no link',
        schema: { type: string },
      }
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
        madeUpUntil: { type: string, description: In a demo alone }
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
    Outages:
      properties:
        outages: { type: array, items: { $ref: '#/components/schemas/Outage' } }
        nextPage: { type: [integer, 'null'] }
    Outage:
      properties:
        player: { type: string }
        from: { type: string }
        to: { type: [string, 'null'], description: Null while it lasts }
    Uptime:
      properties:
        calendars:
          type: object
          description: By time zone, a list of `day` and `lengthS`, which is the time that counts and has passed
        players:
          type: array
          items:
            properties:
              player: { type: string }
              timeZone: { type: string }
              knownS:
                { type: array, items: { type: integer }, description: For each day of its calendar }
              downS: { type: array, items: { type: integer }, description: A part of `knownS` }
              outages: { type: integer }
              longestS: { type: integer }
              isRetired: { type: boolean, description: It is pending or shut down }
    Track:
      properties:
        code: { type: string }
        title: { type: string }
        artist: { type: string }
        cover: { type: [string, 'null'] }
        durationS: { type: [number, 'null'] }
    Plays:
      properties:
        plays:
          type: array
          items:
            allOf: [{ $ref: '#/components/schemas/Track' }]
            properties: { startedAt: { type: string } }
        nextPage: { type: [integer, 'null'] }
        timeZone: { type: string }
        day: { type: string, description: If one was asked for }
        gaps:
          type: array
          description: Of that day
          items:
            properties:
              from: { type: string }
              to: { type: string }
              cause: { enum: [offline, unknown, silent] }
    Repeats:
      properties:
        repeats:
          type: array
          items:
            allOf: [{ $ref: '#/components/schemas/Track' }]
            properties: { times: { type: integer } }
    Tally:
      properties:
        lengthS: { type: integer }
        knownS: { type: integer }
        downS: { type: integer }
    Hours:
      type: [object, 'null']
      description: Null for all hours. `days`, `start` and `end` are as in a block
    Report:
      properties:
        week: { type: string, description: Its Monday }
        hours: { $ref: '#/components/schemas/Hours' }
        playerCount: { type: integer }
        total: { $ref: '#/components/schemas/Tally' }
        before: { $ref: '#/components/schemas/Tally' }
        days: { type: array, description: 'Tallies, each with its `day`' }
        worst:
          {
            type: array,
            description: 'Up to ten, with `player`, `outages`, `longestS` and a `total`',
          }
        steps:
          { type: object, description: 'Counts of `planned`, `confirmed`, `accepted` and `missed`' }
    Changes:
      properties:
        changes: { type: array, items: { $ref: '#/components/schemas/Change' } }
        nextPage: { type: [integer, 'null'] }
    Change:
      required: [player, kind, value]
      properties:
        player: { type: string }
        kind: { enum: [mix, volume, mute] }
        value: { $ref: '#/components/schemas/Value' }
        lastsS: { type: number, description: For a mix that ends by itself }
        at: { type: string, readOnly: true }
        source: { enum: [portal, autopilot, expiry, elsewhere], readOnly: true }
        by: { type: string, readOnly: true, description: "The user's name, or the plan's" }
        isUnsure: { type: boolean, readOnly: true, description: The API's answer was lost }
    Alerts:
      required: [alerts, revision]
      properties:
        alerts:
          type: array
          maxItems: 20
          items:
            required: [name]
            properties:
              name: { type: string, description: Each has its own }
              players: { type: [array, 'null'], description: "Null for all of the caller's" }
              delayMinutes: { type: integer, minimum: 15, maximum: 1440, default: 15 }
              hours: { $ref: '#/components/schemas/Hours' }
              byMail: { type: boolean, default: true }
              webhookUrl:
                type: [string, 'null']
                description: Only its origin is shown to a token that has not proved the password
        report:
          { type: [object, 'null'], properties: { hours: { $ref: '#/components/schemas/Hours' } } }
        linkMail:
          { type: boolean, default: true, description: Whether a refused password is mailed }
        revision: { type: [integer, 'null'], description: Null for a token that has not proved it }
        mailTo: { type: [string, 'null'], readOnly: true, description: Null with no mail server }
        webhookHosts: { type: array, readOnly: true, items: { type: string } }
    Deliveries:
      properties:
        deliveries: { type: array, items: { $ref: '#/components/schemas/Delivery' } }
        nextPage: { type: [integer, 'null'] }
    Delivery:
      properties:
        id: { type: string }
        at: { type: string }
        to: { type: string, description: "An address, or a webhook's host" }
        subject: { type: string }
        status: { enum: [waiting, delivered, failed, cancelled] }
        tries: { type: integer }
        result: { type: [string, 'null'] }
        nextTryAt: { type: [string, 'null'] }
