FROM node:24-slim
USER node
WORKDIR /home/node
COPY --chown=node:node . .
RUN npm ci --omit=dev && npm cache clean --force && mkdir data
VOLUME /home/node/data
ENTRYPOINT ["node", "dist/src/main.js"]
CMD ["bot"]
